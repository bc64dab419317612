package builds

const size = 4

type number = uint32

type set func(func(int) bool)

var count uint32

var table [4]int

var utf8 bool
