// Package dependency is in another module, and knows no package of this one.
package dependency

func Test(tester interface{ ViaDependency() bool }) bool { return tester.ViaDependency() }
