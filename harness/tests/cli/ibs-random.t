#!/usr/bin/env bash
# Random IBS registers: each field is valid where `perf report -D` prints it, and has that value.
# SAMPLES and SEED make a longer run.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# write MODEL CAPABILITIES: the registers are plain words, so the declaration has no part in them.
write() {
	local any='{pick: 0..}'
	cat >random.yaml <<-END
		format: 1
		seed: ${SEED:-1}
		machine: {cpuid: "AuthenticAMD,$1,1"}
		features: {PMU_MAPPINGS: {ibs_fetch: 8, ibs_op: 9}, PMU_CAPS: {ibs_op: {max_precise: 0, $2}}}
		events: [{name: op, type: 9}, {name: fetch, type: 8}]
		records:
		- repeat: $((${SAMPLES:-1600} / 4))
		  records:
		  - sample: {ip: {cycle: 4.., step: 4}, raw: [u32: 0x3ff, {repeat: 8, items: [$any]}]}
		  - sample: {ip: {cycle: 5.., step: 4}, raw: [u32: 0x3ff, 0x60000, {repeat: 7, items: [$any]}]}
		  - sample: {ip: {cycle: 6.., step: 4}, raw: [u32: 0x3ff, 0x60000, {repeat: 6, items: [$any]}, 0]}
		  - sample: {ip: {cycle: 7.., step: 4}, event: fetch, raw: [u32: 0x3ff, {repeat: 4, items: [$any]}]}
	END
	perfreplay synth random.yaml -o random.data >/dev/null
}

# Prints "IP FIELD VALUE" lines. The registers come before their sample's line.
# On Zen 4, perf 6 also prints two fields where 7.3 knows that they are not valid.
fields_of_perf() { # PERF CAPABILITIES
	local lax=0
	[[ $2 != *zen4* || $("$1" version) != *' 6.'* ]] || lax=1
	"$1" report -D -i random.data 2>perf.err | awk -v lax=$lax '
		lax && /^ibs_op_data3/ { no_linear = /DcLinAddrValid 0/; if (/DcPhyAddrValid 0/) sub(/TlbRefillLat.*/, "") }
		no_linear && /^IbsDCPhysAd/ { next }
		/^Ibs[A-Za-z]*:/ { sub(/^0+/, "", $2); held[n++] = substr($1, 1, length($1) - 1) " 0x" ($2 == "" ? 0 : $2) }
		/^(ic_)?ibs_[a-z0-9_]*:/ {
			sub(/DataSrc [0-9]+=.*/, "&@"); sub(/=[^=]*@/, ""); gsub(/=[^ ]*/, ""); sub(/ bytes/, "")
			for (i = 3; i < NF; i += 2) held[n++] = $i " " $(i + 1)
		}
		/PERF_RECORD_SAMPLE/ { while ($0 !~ /^0x[0-9a-f]+ period/) sub(/^[^ ]* /, ""); while (n) print $1, held[--n] }
	' | sed -E 's/ (4K|16K|2M|1G)B?$/ PAGE_\1/; s/ (RESERVED|\?\?)$/ 3/' | sort
}

# The same, with names turned into perf's numbers. perf prints only a DataSrc from 1 to 12.
fields_of_perfreplay() {
	perfreplay dump -i random.data --type sample | grep -o 'raw: {[^}]*}' | grep -oE '\b[A-Z][A-Za-z0-9]*:' |
		tr -d : | sort -u | grep -vx Caps | sed 's/^Lat$/ibs_fetch.&/' |
		xargs -n 20 | while read -r keys; do
		perfreplay report -q -i random.data -s "addr $keys" --format tsv
	done | awk -F '\t' '
		BEGIN {
			split("CYCLES 0 UOPS 1 MODIFIED 0 OWNED 1 LOCAL_CCX 1 NEAR_CCX 2 LOCAL_CACHE 2 DRAM 3 REMOTE_CACHE 4 " \
				"FAR_CCX 5 SLOW_DIMM 6 IO 7 OTHER 7 EXTENSION 8 PEER_AGENT 12", words, " ")
			for (i = 1; i in words; i += 2) number[words[i]] = words[i + 1]
		}
		$1 == "event" { for (i = 6; i <= NF; i++) { name[i] = $i; sub(/.*\./, "", name[i]) } next }
		{
			for (i = 6; i <= NF; i++) {
				if ($i == "" || $i == "N/A" || $i == "NONE" || name[i] == "DataSrc" && $i + 0 > 12) continue
				if (name[i] == "OpMemWidth" && !sub(/BYTES_/, "", $i)) $i = 2 ^ ($i - 1)
				print $5, name[i], ($i in number ? number[$i] : $i)
			}
		}' | sort
}

agrees() { # PERF MODEL CAPABILITIES
	write "$2" "$3" && fields_of_perf "$1" "$3" >perf.txt && fields_of_perfreplay >own.txt &&
		has perf.txt DcMissLat && has perf.txt IbsItlbRefillLat && diff perf.txt own.txt &&
		wc -l <perf.txt >>values
}

# beside PERF MODEL [CAPABILITIES]
beside() {
	local name="${1##*/} agrees on family and model $2${3:+ with $3}"

	if ! command -v "$1" >/dev/null; then
		skip "$name" 'no such perf'
	elif [[ $("$1" version) == *' 5.'* ]]; then
		skip "$name" 'it does not decode IBS'
	else
		check "$name" agrees "$1" "$2" "${3:-}"
	fi
}

zen4='zen4_ibs_extensions: 1'
for perf in perf "$build/perf-lts" "$build/perf-new"; do
	beside "$perf" 23,49
	beside "$perf" 25,1
	beside "$perf" 25,17 "$zen4"
done
beside "$build/perf-new" 25,15
beside "$build/perf-new" 25,16
beside "$build/perf-new" 26,2 "$zen4, ldlat: 1, dtlb_pgsize: 1"
beside "$build/perf-new" 26,3 'dtlb_pgsize: 1'
beside "$build/perf-new" 26,80 "$zen4, strmst: 1, rmtsocket: 1"
beside "$build/perf-new" 28,1 "$zen4"
[[ ! -e values ]] || awk '{ sum += $1 } END { print "# " sum " values are equal" }' values
finish
