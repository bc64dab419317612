package builds

const size = 4

var table [4]int

var utf8 bool
