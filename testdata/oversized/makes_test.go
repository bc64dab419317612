package main

import "testing"

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		for _, run := range cases {
			run()
		}
	}
}
