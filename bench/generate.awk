# Writes `packages` packages of `functions` functions, each of `loops` loops that grow a slice.
# A package calls into the one of half its number, so imports form a tree. Every function has
# appends, and of each four loops one has an inlined call and one an alias. With `nested`, each loop
# holds the next.
BEGIN {
  for (p = 1; p <= packages; p++) {
    for (f = 0; f < functions; f++) {
      if (f % 100 == 0) start_file(p, f)
      write_function(f)
    }
  }
}

function start_file(p, f) {
  if (file) close(file)
  file = "p" p "/f" f ".go"
  print "package p" p "\n" > file
  if (f > 0) return
  if (p > 1) print "import parent \"example.com/tree/p" int(p / 2) "\"\n" > file
  print "var Kept []int\n" > file
  print "func Twice(n int) int { return n * 2 }\n" > file
  print "func scaled(n int) int { return " (p > 1 ? "parent." : "") "Twice(n) }\n" > file
}

function write_function(f,    l, s, shape) {
  print "func F" f "(input []int) int {\n\ttotal := 0" > file
  for (l = 0; l < loops; l++) {
    s = "s" l
    shape = (f * loops + l) % 4
    print "\tvar " s " []int\n\tfor _, n := range input {\n\t\tif n > " l " {" > file
    print "\t\t\t" s " = append(" s ", " (shape == 1 ? "scaled(n)" : "n") ")\n\t\t}" > file
    print (shape == 2 ? "\t\tKept = " s : "\t\ttotal += n") > file
    if (!nested) end_loop(l)
  }
  for (l = loops - 1; nested && l >= 0; l--) end_loop(l)
  print "\treturn total\n}\n" > file
}

function end_loop(l) {
  print "\t}\n\ttotal += len(s" l ")\n" > file
}
