# One row of the goals' table, from two tables of `bench commands`: the perfs', then perfreplay's.
# The subjects of the second are all workers, one worker, and perhaps an earlier build.
BEGIN { FS = "\t" }

FNR == 1 {
	for (i = 1; i <= NF; i++)
		column[$i] = i
	next
}

{ subject = $column["subject"]; wall = $column["wall_ms"] + 0; cpu = $column["cpu_ms"] + 0 }

subject == "floor" { next }

NR == FNR {
	if (subject != "hash" && wall && (!perf_wall || wall < perf_wall)) {
		perf_wall = wall
		perf_cpu = cpu
	}
	next
}

{ walls[++count] = wall; cpus[count] = cpu; peaks[count] = $column["peak_rss_mib"] }

function ratio(perf, own) {
	return perf ? sprintf("%.1f×", perf / own) : "no perf"
}

# Amdahl's law, solved for the serial share: the Karp-Flatt metric.
function serial(share) {
	if (workers == 1)
		return ""
	share = (workers * walls[1] / walls[2] - 1) / (workers - 1)
	return sprintf("%.0f%%", 100 * (share < 0 ? 0 : share > 1 ? 1 : share))
}

END {
	shown = ratio(perf_wall, walls[1])
	if (perf_wall < goal * walls[1])
		shown = "(" shown ")"
	printf "| %s | `%s` | %s | %d× | %s | %s | %s | %.0f | %.0f |", name, query, capture, goal,
		shown, ratio(perf_cpu, cpus[2]), serial(), walls[1], peaks[1]
	if (count > 2)
		printf " %.2f, %.2f |", walls[1] / walls[3], cpus[2] / cpus[3]
	print ""
}
