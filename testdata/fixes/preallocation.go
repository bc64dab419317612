package main

var _ = add(NeverNil, OnlyRead, ConstantCount, OfACall, Spaced, MayBeNil, MayBeNegative, NamedAndCounted, SeesCapacity, KeepsPointer, KeepsPrefix)

func NeverNil(n int, in []int) []int {
	out := []int{}
	for _, v := range in {
		out = append(out, note(v), v)
	}
	return out
}

func OnlyRead(n int, in []int) (sum int) {
	var squares []int // by position
	in = in[:len(in)/2]
	for _, v := range in {
		squares = append(squares, note(v)*v)
	}
	for i := range squares {
		sum += squares[i]
	}
	return sum + len(squares)
}

func ConstantCount(n int, in []int) (out []int) {
	for i := range 12 {
		out = append(out, note(i))
	}
	return
}

func OfACall(n int, in []int) []int {
	out := make([]int, 0)
	for _, v := range tail(in) {
		out = append(out, note(v))
	}
	return out
}

func Spaced(n int, in []int) []int {
	out := []int{}
	for _, v := range in[len(in)/4 : len(in)/2] {
		out = append(out, note(v))
	}
	return out
}

func MayBeNil(n int, in []int) []int {
	var out []int
	for _, v := range in {
		out = append(out, note(v))
	}
	return out
}

func MayBeNegative(n int, in []int) []int {
	out := []int{}
	for i := 1; i < n/2+n; i++ {
		out = append(out, note(i))
	}
	return out
}

func NamedAndCounted(n int, in []int) (out []int) {
	for _, v := range in {
		out = append(out, v)
	}
	return
}

func SeesCapacity(n int, in []int) bool {
	out := []int{}
	for _, v := range in {
		out = append(out, note(v))
	}
	return cap(out) == len(out)
}

func KeepsPointer(n int, in []int) []int {
	out := []int{}
	var first *int
	for _, v := range in {
		out = append(out, v)
		if first == nil {
			first = &out[0]
		}
		*first++
	}
	return out
}

func KeepsPrefix(n int, in []int) (first []int) {
	out := []int{}
	for _, v := range in {
		out = append(out, v)
		if first == nil {
			first = out
		}
		out[0]++
	}
	return first
}

var _ = add(AfterAGuard, Strided, Grid, Headed, TooSmall, Sorted, ReturnsEarly, Lettered, InAGroup, Labelled, MayAppendMore, Field)

func AfterAGuard(n int, in []int) []int {
	if len(in) == 0 {
		return nil
	}
	var out []int
	for _, v := range in {
		out = append(out, note(v))
	}
	return out
}

func Strided(n int, in []int) []int {
	var out []int
	for i := 1; i < n; i += 3 {
		out = append(out, note(i))
	}
	return out
}

func Grid(n int, in []int) []int {
	var out []int
	for i := range n {
		for j := range n - 2 {
			out = append(out, note(i*j))
		}
	}
	return out
}

func Headed(n int, in []int) [][2]int {
	out := [][2]int{{n + 1, 0}}
	for i, v := range in {
		out = append(out, [2]int{i, note(v)})
	}
	return append(out, [2]int{})
}

func TooSmall(n int, in []int) []int {
	out := make([]int, 0, len(in))
	out = append(out, n)
	for _, v := range in {
		out = append(out, note(v))
	}
	return out
}

func total(terms []int) (sum int) {
	for _, term := range terms {
		sum += term
	}
	return sum
}

func Sorted(n int, in []int) int {
	var out []int
	for _, v := range in {
		out = append(out, note(v))
	}
	return total(out)
}

type refusal struct{}

func (refusal) Error() string { return "refused" }

func ReturnsEarly(n int, in []int) ([]int, error) {
	var out []int
	for _, v := range in {
		if n == 9 {
			return out, refusal{}
		}
		out = append(out, note(v))
	}
	return out, nil
}

func Lettered(n int, in []int) []int {
	var out []int
	for _, letter := range "añb€cdefg"[:max(n, 0)%12] {
		out = append(out, note(int(letter)))
	}
	return out
}

func InAGroup(n int, in []int) []int {
	var (
		out []int // the result
		sum int   // so far
	)
	// Add up as we go.
	for _, v := range in {
		sum += note(v)
		out = append(out, sum)
	}
	return out
}

func Labelled(n int, in []int) []int {
	var out []int
rows:
	for _, v := range in {
		for range 2 {
			if !keep(v) {
				break
			}
		}
		out = append(out, v)
		continue rows
	}
	return out
}

func MayAppendMore(n int, in []int) []int {
	out := []int{}
	for _, v := range in {
		out = append(out, note(v))
	}
	if n > 9 {
		out = append(out, 0)
	}
	return out
}

func Field(n int, in []int) []int {
	var holder struct{ items []int }
	for _, v := range in {
		holder.items = append(holder.items, v)
	}
	return holder.items
}

var _ = add(NilIfNegative, Joined, Twins)

func NilIfNegative(n int, in []int) []int {
	var out []int
	for i := 0; i < n; i++ {
		out = append(out, note(i))
	}
	return out
}

func Joined(n int, in []int) []int {
	rest := tail(in)
	var out []int
	out = append(out, in...)
	out = append(out, rest...)
	return out
}

//go:noinline
func Twins(n int, in []int) (doubled, halved []int) {
	for _, v := range in {
		doubled = append(doubled, 2*v)
		halved = append(halved, v/2)
	}
	return doubled, halved
}
