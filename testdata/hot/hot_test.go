package hot

import (
	"bytes"
	"testing"
)

var (
	ints   []int
	points []Point
	nodes  []*Node
	texts  []string
	data   []byte
	text   string
	number int
	kept   any
)

func upTo(n int) []int {
	in := make([]int, n)
	for i := range in {
		in[i] = i
	}
	return in
}

func times(n int) func() bool {
	return func() bool { n--; return n >= 0 }
}

func BenchmarkHot(b *testing.B) {
	in, page, words := upTo(1000), bytes.Repeat([]byte("x"), 20000), make([]string, 300)
	for i := range words {
		words[i] = "seven b"
	}
	for _, each := range []struct {
		name string
		run  func()
	}{
		{"Known", func() { points = Known(in) }},
		{"Most", func() { ints = Most(in) }},
		{"Few", func() { ints = Few(in) }},
		{"Steps", func() { number = Steps(27) }},
		{"Digits", func() {
			for range 200 {
				ints = Digits(9)
			}
			ints = Digits(1 << 60)
		}},
		{"Nodes", func() { nodes = Nodes(times(100)) }},
		{"Long", func() { texts = Long(times(6000)) }},
		{"Guessed", func() { points = Guessed(times(60)) }},
		{"Copies", func() {
			for n := 8; n <= 512; n *= 2 {
				ints, ints = Clone(in[:n]), Once(in[:n])
			}
		}},
		{"Batch", func() {
			batch := NewBatch("b")
			for range 60 {
				batch.Add(Point{})
			}
			number = batch.Len()
		}},
		{"Log", func() {
			for range 20 {
				kept = NewLog()
			}
			log := NewLog()
			for range 60 {
				log.Print("x")
			}
		}},
		{"Tape", func() {
			tape := new(Tape)
			for i := range 200 {
				if i%3 == 0 {
					tape.Left(1)
				} else {
					tape.Right(1)
				}
			}
			kept = tape
		}},
		{"Stack", func() {
			small, large := new(Stack[int32]), new(Stack[Point])
			for range 120 {
				small.Push(1)
				large.Push(Point{})
			}
			kept, kept = small, large
		}},
		{"Join", func() { text = Join(words) }},
		{"Table", func() { data = Table(words) }},
		{"Slurp", func() { number = Slurp(bytes.NewReader(page)) }},
		{"Encode", func() { data = Encode(in) }},
	} {
		b.Run(each.name, func(b *testing.B) {
			for range b.N {
				each.run()
			}
		})
	}
}

func TestNilStaysNil(t *testing.T) {
	none := times(0)
	if Known(nil) != nil || Most([]int{0}) != nil || Few([]int{1}) != nil || Digits(0) != nil ||
		Nodes(none) != nil || Long(none) != nil || NewLog().Lines != nil || Encode(nil) != nil {
		t.Error("a nil slice became empty")
	}
}
