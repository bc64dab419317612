package main

func snapshot(t *tested) tested { return *t }
