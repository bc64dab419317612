module example.com/aliasing

go 1.26
