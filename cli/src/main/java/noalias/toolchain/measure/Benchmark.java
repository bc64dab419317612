package noalias.toolchain.measure;

/**
 * One benchmark of a package.
 *
 * @param name with those of its parents, as in {@code BenchmarkParse/small}
 * @param occurrence counts from 1, since a package and its external tests may both have the name
 */
record Benchmark(String importPath, String name, int occurrence) {}
