package verdicts

import "example.com/verdicts/lib/near"

func bodiesThatAreNotPassedOn() {
	var s []bool
	s = append(s, near.Current.OnlyInMiddle())  // want freed
	s = append(s, near.Current.InIdleGeneric()) // want freed
}

func bodiesThatArePassedOn() {
	var a []bool
	a = append(a, near.Current.ViaFunction()) // want missed inlined-call
	var b []bool
	b = append(b, near.Current.ViaInstance()) // want missed inlined-call
	var c []bool
	c = append(c, near.Current.ViaInterface()) // want missed inlined-call
	var d []bool
	d = append(d, near.Current.InUsedGeneric()) // want missed inlined-call
	var e []bool
	e = append(e, near.Current.ViaDependency()) // want missed inlined-call
}

func bodiesInTheWrappersOfPromotedMethods() {
	var a []int
	a = append(a, near.Idle.Get()) // want freed
	var b []int
	b = append(b, near.Anonymous.Get()) // want missed inlined-call
	var c []int
	c = append(c, near.Inner.Get()) // want missed inlined-call
}
