module example.com/go128

go 1.28
