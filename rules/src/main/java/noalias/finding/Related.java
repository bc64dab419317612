package noalias.finding;

/** A span that explains a finding, with a few words to put beside it: "fmt.Errorf is inlined". */
public record Related(int start, int end, String label) {}
