const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

exports.activate = (context) => {
  const settings = workspace.getConfiguration("noalias");
  // On Windows the launcher is a batch file, which only a shell can start.
  const shell = process.platform === "win32";
  const command = shell ? `"${settings.path}"` : settings.path;
  const client = new LanguageClient(
    "noalias",
    { command, args: ["lsp"], options: { shell } },
    {
      documentSelector: [{ scheme: "file", language: "go" }],
      initializationOptions: settings,
      synchronize: { configurationSection: "noalias" },
    },
  );
  context.subscriptions.push(client);
  return client.start();
};
