package builds

const size = 4

type number = uint32

var count uint32

var table [4]int

var utf8 bool
