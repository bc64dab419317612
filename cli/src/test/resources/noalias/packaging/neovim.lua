-- Uses noalias as a person would, in a Neovim that has read the set-up of docs/editors.md.

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'waited in vain for ' .. what)
end

local function await_rules(buffer, expected)
  await('the rules "' .. expected .. '"', function()
    local rules = vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(buffer))
    return table.concat(rules, ' ') == expected
  end)
end

local function await_hint(buffer, label)
  await('the hint ' .. label, function()
    local hint = vim.lsp.inlay_hint.get({ bufnr = buffer })[1]
    return hint ~= nil and hint.inlay_hint.label == label
  end)
end

local function open(name)
  vim.cmd.edit(name)
  await('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
  return vim.api.nvim_get_current_buf()
end

local function act(title)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find(title) end })
end

local status
vim.lsp.config('noalias', { on_exit = function(code) status = code end })

local odd = open('ödd.go')
await_rules(odd, 'named-result')
await_hint(odd, 'missed: named result')
local at = vim.diagnostic.get(odd)[1]
assert(vim.api.nvim_buf_get_text(odd, at.lnum, at.col, at.end_lnum, at.end_col, {})[1] == 'append')

vim.api.nvim_win_set_cursor(0, { at.lnum + 1, at.col })
vim.lsp.buf.hover()
await('the hover', function() return vim.b[odd].lsp_floating_preview ~= nil end)
local story = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b[odd].lsp_floating_preview), 0, -1, true)
assert(table.concat(story):find('named result'), table.concat(story))

act('^Ignore')
await_rules(odd, '')
vim.cmd.undo()
await_rules(odd, 'named-result')
vim.api.nvim_win_set_cursor(0, { at.lnum + 1, at.col })
act('^Fix all')
await_rules(odd, '')
await_hint(odd, 'freed')
vim.cmd.write()

-- An unsaved callee in another package, and then a change on the disk.
local caller = open('caller.go')
await_hint(caller, 'freed')
vim.cmd.split()
open('lib/lib.go')
vim.cmd('global/go:noinline/delete')
await_rules(caller, 'must-free')
await_hint(caller, 'missed: inlined call')
vim.fn.writefile({ 'disable = ["must-free", "inlined-call"]' }, '.noalias.toml')
await_rules(caller, '')

vim.lsp.get_clients()[1]:stop()
await('the server to end', function() return status ~= nil end)
assert(status == 0, 'the server ended with ' .. status)
