package main

import (
	"fmt"
	"reflect"
	"slices"
)

func fieldMap() any {
	var out []any
	o := &fieldMapOwner{}
	for _, row := range rows {
		o.fill(row)
		for k := range o.f {
			o.fieldMap += k
		}
		out = append(out, len(o.f), o.fieldMap)
	}
	return out
}

type fieldMapOwner struct {
	f        map[int]int
	fieldMap int
}

func (o *fieldMapOwner) fill(row []int) {
	o.f = map[int]int{} // fixed by hot-reuse
	for _, n := range row {
		o.f[n]++
	}
}

func fieldSlice() any {
	var out []any
	o := &fieldSliceOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, sum(o.f), o.f == nil)
	}
	return out
}

type fieldSliceOwner struct {
	f          []int
	fieldSlice int
}

func (o *fieldSliceOwner) fill(row []int) {
	o.f = make([]int, 0, 8) // fixed by hot-reuse
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func fieldDropped() any {
	var out []any
	o := &fieldDroppedOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, sum(o.f))
	}
	return out
}

type fieldDroppedOwner struct {
	f            []int
	fieldDropped int
}

func (o *fieldDroppedOwner) fill(row []int) {
	o.f = nil // fixed by hot-reuse
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func fieldNilSeen() any {
	var out []any
	o := &fieldNilSeenOwner{}
	for _, row := range rows {
		o.fill(row)
		o.fill(nil)
		out = append(out, o.f == nil)
	}
	return out
}

type fieldNilSeenOwner struct {
	f            []int
	fieldNilSeen int
}

func (o *fieldNilSeenOwner) fill(row []int) {
	o.f = nil
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func fieldNilReflected() any {
	var out []any
	o := &fieldNilReflectedOwner{}
	for _, row := range rows {
		o.fill(row)
		o.fill(nil)
		out = append(out, fmt.Sprintf("%#v", o))
	}
	return out
}

type fieldNilReflectedOwner struct {
	f                 []int
	fieldNilReflected int
}

func (o *fieldNilReflectedOwner) fill(row []int) {
	o.f = nil
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func fieldReturned() any {
	var out []any
	o := &fieldReturnedOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, o.get())
	}
	return out
}

type fieldReturnedOwner struct {
	f             map[int]int
	fieldReturned int
}

func (o *fieldReturnedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func (o *fieldReturnedOwner) get() map[int]int { return o.f }

func fieldHeld() any {
	var out []any
	o := &fieldHeldOwner{}
	for _, row := range rows {
		o.fill(row)
		old := o.f
		o.fill(rows[1])
		out = append(out, len(old))
	}
	return out
}

type fieldHeldOwner struct {
	f         map[int]int
	fieldHeld int
}

func (o *fieldHeldOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldRanged() any {
	var out []any
	o := &fieldRangedOwner{}
	for _, row := range rows {
		o.fill(row)
		count := 0
		for range o.f {
			o.fill(nil)
			count++
		}
		out = append(out, count)
	}
	return out
}

type fieldRangedOwner struct {
	f           map[int]int
	fieldRanged int
}

func (o *fieldRangedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldRangedWithHook() any {
	var out []any
	o := &fieldRangedWithHookOwner{}
	hook := func() { o.fill(nil) }
	for _, row := range rows {
		o.fill(row)
		count := 0
		for range o.f {
			hook()
			count++
		}
		out = append(out, count)
	}
	return out
}

type fieldRangedWithHookOwner struct {
	f                   map[int]int
	fieldRangedWithHook int
}

func (o *fieldRangedWithHookOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldLent() any {
	var out []any
	o := &fieldLentOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, o.after(o.f))
	}
	return out
}

type fieldLentOwner struct {
	f         map[int]int
	fieldLent int
}

func (o *fieldLentOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func (o *fieldLentOwner) after(m map[int]int) int {
	o.fill(nil)
	return len(m)
}

func fieldLentToPrinter() any {
	var out []any
	o := &fieldLentToPrinterOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, fmt.Sprint(o, o.f))
	}
	return out
}

type fieldLentToPrinterOwner struct {
	f                  []int
	fieldLentToPrinter int
}

func (o *fieldLentToPrinterOwner) fill(row []int) {
	o.f = make([]int, 0, 8)
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func (o *fieldLentToPrinterOwner) String() string {
	o.fill(rows[2])
	return ""
}

func fieldSlicedEarly() any {
	var out []any
	o := &fieldSlicedEarlyOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, both(o.f[:len(o.f)], o.refill()))
	}
	return out
}

type fieldSlicedEarlyOwner struct {
	f                []int
	fieldSlicedEarly int
}

func (o *fieldSlicedEarlyOwner) fill(row []int) {
	o.f = make([]int, 0, 8)
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func both(s []int, n int) int { return sum(s) + n }

func (o *fieldSlicedEarlyOwner) refill() int {
	o.fill(rows[2])
	return 0
}

func fieldWhileWaiting() any {
	var out []any
	o := &fieldWhileWaitingOwner{}
	asks, done := make(chan bool), make(chan bool)
	go func() {
		for range asks {
			o.fill(nil)
			done <- true
		}
	}()
	for _, row := range rows {
		o.fill(row)
		count := 0
		for range o.f {
			asks <- true
			<-done
			count++
		}
		out = append(out, count)
	}
	return out
}

type fieldWhileWaitingOwner struct {
	f                 map[int]int
	fieldWhileWaiting int
}

func (o *fieldWhileWaitingOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func structCopied() any {
	var out []any
	o := &structCopiedOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, *o)
	}
	return out
}

type structCopiedOwner struct {
	f            map[int]int
	structCopied int
}

func (o *structCopiedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func structSaved() any {
	var out []any
	o := &structSavedOwner{}
	for _, row := range rows {
		o.fill(row)
		saved := *o
		o.fill(nil)
		out = append(out, len(saved.f))
	}
	return out
}

type structSavedOwner struct {
	f           map[int]int
	structSaved int
}

func (o *structSavedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func structReceiver() any {
	var out []any
	o := &structReceiverOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, o.after(o))
	}
	return out
}

type structReceiverOwner struct {
	f              map[int]int
	structReceiver int
}

func (o *structReceiverOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func (c structReceiverOwner) after(o *structReceiverOwner) int {
	o.fill(nil)
	return len(c.f)
}

func structGeneric() any {
	var out []any
	o := &structGenericOwner{}
	for _, row := range rows {
		o.fill(row)
		saved := duplicate(o)
		o.fill(nil)
		out = append(out, len(saved.f))
	}
	return out
}

type structGenericOwner struct {
	f             map[int]int
	structGeneric int
}

func (o *structGenericOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func duplicate[T any](p *T) *T {
	c := *p
	return &c
}

func structReflected() any {
	var out []any
	o := &structReflectedOwner{}
	for _, row := range rows {
		o.fill(row)
		saved := new(structReflectedOwner)
		reflect.ValueOf(saved).Elem().Set(reflect.ValueOf(o).Elem())
		o.fill(nil)
		out = append(out, len(saved.f))
	}
	return out
}

type structReflectedOwner struct {
	f               map[int]int
	structReflected int
}

func (o *structReflectedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func structConverted() any {
	var out []any
	o := &structConvertedOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, (*twin)(o).f)
	}
	return out
}

type structConvertedOwner struct {
	f               map[int]int
	structConverted int
}

func (o *structConvertedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

type twin structConvertedOwner

func structConvertedAndCopied() any {
	var out []any
	o := &structConvertedAndCopiedOwner{}
	for _, row := range rows {
		o.fill(row)
		out = append(out, *(*double)(o))
	}
	return out
}

type structConvertedAndCopiedOwner struct {
	f                        map[int]int
	structConvertedAndCopied int
}

func (o *structConvertedAndCopiedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

type double struct {
	f                        map[int]int
	structConvertedAndCopied int
}

func structEmbedded() any {
	var out []any
	o := &structEmbeddedOwner{}
	box := &embedding{}
	for _, row := range rows {
		o.fill(row)
		box.fill(row)
		out = append(out, *box)
	}
	return out
}

type structEmbeddedOwner struct {
	f              map[int]int
	structEmbedded int
}

func (o *structEmbeddedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

type embedding struct{ structEmbeddedOwner }

func structCopiedByStranger() any {
	var out []any
	o := &structCopiedByStrangerOwner{}
	current = o
	for _, row := range rows {
		o.fill(row)
		out = append(out, peek())
	}
	return out
}

type structCopiedByStrangerOwner struct {
	f                      map[int]int
	structCopiedByStranger int
}

func (o *structCopiedByStrangerOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

var current *structCopiedByStrangerOwner

func peek() any { return *current }

func structInSlice() any {
	var out []any
	o := &structInSliceOwner{}
	all := make([]structInSliceOwner, 1)
	for _, row := range rows {
		o.fill(row)
		all[0].fill(row)
		out = append(out, slices.Clone(all))
	}
	return out
}

type structInSliceOwner struct {
	f             map[int]int
	structInSlice int
}

func (o *structInSliceOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldGiven() any {
	var out []any
	o := &fieldGivenOwner{}
	shared := map[int]int{1: 1}
	for _, row := range rows {
		o.fill(row)
		other := &fieldGivenOwner{f: shared}
		other.fill(row)
	}
	return append(out, shared)
}

type fieldGivenOwner struct {
	f          map[int]int
	fieldGiven int
}

func (o *fieldGivenOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldGivenInOrder() any {
	var out []any
	o := &fieldGivenInOrderOwner{}
	shared := map[int]int{1: 1}
	for _, row := range rows {
		o.fill(row)
		other := &fieldGivenInOrderOwner{shared, 0}
		other.fill(row)
	}
	return append(out, shared)
}

type fieldGivenInOrderOwner struct {
	f                 map[int]int
	fieldGivenInOrder int
}

func (o *fieldGivenInOrderOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldAssigned() any {
	var out []any
	o := &fieldAssignedOwner{}
	shared := []int{1, 2, 3, 4, 5, 6, 7, 8}
	for _, row := range rows {
		o.fill(row)
		o.f = shared
	}
	return append(out, shared)
}

type fieldAssignedOwner struct {
	f             []int
	fieldAssigned int
}

func (o *fieldAssignedOwner) fill(row []int) {
	o.f = make([]int, 0, 8)
	for _, n := range row {
		o.f = append(o.f, n)
	}
}

func fieldAddressed() any {
	var out []any
	o := &fieldAddressedOwner{}
	at := &o.f
	for _, row := range rows {
		o.fill(row)
		out = append(out, *at)
	}
	return out
}

type fieldAddressedOwner struct {
	f              map[int]int
	fieldAddressed int
}

func (o *fieldAddressedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func fieldSwapped() any {
	var out []any
	o := &fieldSwappedOwner{}
	for _, row := range rows {
		o.fill(row)
		o.f, o.old = o.old, o.f
		out = append(out, len(o.old))
	}
	return out
}

type fieldSwappedOwner struct {
	f            map[int]int
	fieldSwapped int
	old          map[int]int
}

func (o *fieldSwappedOwner) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

type behindPointer struct {
	f             map[int]int
	behindPointer bool
}

type outer struct{ inner *behindPointer }

func (o *behindPointer) fill(row []int) {
	o.f = map[int]int{}
	for _, n := range row {
		o.f[n]++
	}
}

func newOuter() outer { return outer{&behindPointer{}} }

func structCopiedThroughField() any {
	var out []any
	o := newOuter()
	for _, row := range rows {
		o.inner.fill(row)
		out = append(out, *o.inner)
	}
	return out
}

var _ = try(
	structCopiedThroughField,
	fieldMap,
	fieldSlice,
	fieldDropped,
	fieldNilSeen,
	fieldNilReflected,
	fieldReturned,
	fieldHeld,
	fieldRanged,
	fieldRangedWithHook,
	fieldLent,
	fieldLentToPrinter,
	fieldSlicedEarly,
	fieldWhileWaiting,
	structCopied,
	structSaved,
	structReceiver,
	structGeneric,
	structReflected,
	structConverted,
	structConvertedAndCopied,
	structEmbedded,
	structCopiedByStranger,
	structInSlice,
	fieldGiven,
	fieldGivenInOrder,
	fieldAssigned,
	fieldAddressed,
	fieldSwapped,
)
