module example.com/verdicts

go 1.26

require example.com/dependency v0.0.0

replace example.com/dependency => ./dependency
