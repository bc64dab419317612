package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

var sourcesRead int

//go:noinline
func source(name string, src any) ([]byte, error) {
	if src != nil {
		switch src := src.(type) {
		case []byte:
			return src, nil
		case io.Reader:
			all, err := io.ReadAll(io.LimitReader(src, 9))
			return all, err
		case string:
			return []byte(src), nil
		}
	}
	return nil, errors.New("no source for " + name)
}

//go:noinline
func plainSource(src any) []byte {
	switch v := src.(type) {
	case string:
		return []byte(v)
	}
	return nil
}

//go:noinline
func countedSource(src any) []byte {
	sourcesRead++
	switch v := src.(type) {
	case string:
		return []byte(v)
	}
	return nil
}

//go:noinline
func otherSource(name string, src any) []byte {
	switch src.(type) {
	case string:
		return []byte(name)
	}
	return nil
}

//go:noinline
func failingSource(src any) ([]byte, error) {
	switch v := src.(type) {
	case string:
		return []byte(v), io.EOF
	}
	return nil, nil
}

//go:noinline
func caughtSource(src any) []byte {
	switch v := src.(type) {
	case any:
		return []byte(fmt.Sprint(v, v))
	case string:
		return []byte(v)
	}
	return nil
}

func backToString(src any) (string, error) {
	data, err := source("a", src) // fixed by known-size
	if err != nil {
		// It names the file.

		return "", fmt.Errorf("reading: %w", err)
	}
	text := string(data)
	return text, nil
}

func backInCall(src any) (string, error) {
	data := plainSource(src) // fixed by known-size
	return strings.TrimSpace(string(data)), nil
}

func backAfterCount(src any) (string, error) {
	data := countedSource(src)
	text := string(data)
	return text + fmt.Sprint(sourcesRead), nil
}

func backFromOtherString(src any) (string, error) {
	data := otherSource(lines[3], src)
	return string(data), nil
}

func backDespiteError(src any) (string, error) {
	data, err := failingSource(src)
	if err != nil && src == nil {
		return "", err
	}
	return string(data), err
}

func backAfterFailure(src any) (string, error) {
	data, err := failingSource(src)
	if err != nil {
		sourcesRead++
	}
	return string(data), nil
}

func backFromEarlierCase(src any) (string, error) {
	data := caughtSource(src)
	return string(data), nil
}

func spoil(src any) {
	if own, ok := src.([]byte); ok {
		own[0]++
	}
}

func backAfterChange(src any) (string, error) {
	data, err := source("a", src)
	if err != nil {
		return "", err
	}
	spoil(src)
	return string(data), nil
}

func backWithErrorUsedLater(src any) (string, error) {
	data, err := source("a", src)
	if err != nil {
		return "", err
	}
	return string(data), err
}

func backWithNameFromCall(src any) (string, error) {
	name := func() string { sourcesRead++; return "a" }
	data, err := source(name(), src)
	if err != nil {
		return "", err
	}
	return string(data), nil
}

func backOfWrittenBytes(src any) (string, error) {
	data := plainSource(src)
	clear(data)
	return string(data), nil
}

func backTwice(src any) (string, error) {
	other := any(lines[3])
	first := plainSource(src) // fixed by known-size
	one := string(first)
	second := plainSource(other) // fixed by known-size
	two := string(second)
	return one + two, nil
}

func backPastErrorNamedString(src any) (any, error) {
	type text = string
	data, string := source("a", src)
	if string != nil {
		return "", string
	}
	return text(data), nil
}

func backOnlyFromBytes(src any) (string, error) {
	data, err := source("a", src)
	if err != nil {
		return "", err
	}
	return string(data), nil
}

func roundTrips() any {
	type named string
	long := strings.Join(lines, "")
	var out []any
	for _, back := range []func(any) (string, error){
		backToString, backInCall, backAfterCount, backFromOtherString, backDespiteError, backAfterFailure,
		backFromEarlierCase, backAfterChange, backWithErrorUsedLater, backWithNameFromCall, backOfWrittenBytes,
		backTwice,
	} {
		for _, src := range []any{long, "", named("a"), []byte("bytes"), nil, 7} {
			text, err := back(src)
			out = append(out, text, fmt.Sprint(err), sourcesRead)
		}
	}
	text, _ := backOnlyFromBytes([]byte(long))
	shadowed, _ := backPastErrorNamedString(long)
	return append(out, text, shadowed)
}

var _ = try(roundTrips)
