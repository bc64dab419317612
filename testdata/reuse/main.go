//go:build go1.22

// Each function that is given to try must print the same before and after the fixes. A line that
// ends in "fixed by RULE" must get that rule's fix, and no other line may get one.
package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"runtime"
	"runtime/pprof"
	"strings"
)

var cases []func() any

func try(more ...func() any) bool {
	cases = append(cases, more...)
	return true
}

// rows are of many lengths, and a short one follows a long one.
var rows = func() (rows [][]int) {
	for i := range 40 {
		var row []int
		for j := range (i * 37) % 61 {
			row = append(row, i*100+j)
		}
		rows = append(rows, row)
	}
	return rows
}()

var lines = func() (lines []string) {
	for i, row := range rows {
		lines = append(lines, strings.Repeat(string(rune('a'+i%26))+"é, ", 3*len(row)))
	}
	return lines
}()

func sum(numbers []int) (total int) {
	for i, n := range numbers {
		total += (i + 1) * n
	}
	return total
}

func outcome(run func() any) (text string) {
	defer func() {
		if reason := recover(); reason != nil {
			text = fmt.Sprint("panic: ", reason)
		}
	}()
	return fmt.Sprintf("%#v", run())
}

func main() {
	runtime.MemProfileRate = 1
	for i, run := range cases {
		text := outcome(run)
		fmt.Printf("%d %.60s %x\n", i, text, crc32.ChecksumIEEE([]byte(text)))
	}
	if len(os.Args) > 1 {
		file, _ := os.Create(os.Args[1])
		runtime.GC()
		pprof.Lookup("allocs").WriteTo(file, 0)
		file.Close()
	}
}
