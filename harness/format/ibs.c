/* The registers of AMD's Instruction-Based Sampling, under the names that `perf report -D` prints.
 */
#include "format/registers.h"

/* clang-format off */
#define LIST(...) (const char *const[]){ __VA_ARGS__ }
#define NAMED(name, ...) { name, 0, 0, false, LIST(__VA_ARGS__), ARRAY_SIZE((LIST(__VA_ARGS__))) }

/* The registers follow 32 bits of CPUID flags. */
#define REGISTER(index) 4 + 8 * (index), 8
#define FLAGS_OF_CPU { { "Caps" }, 0, 4, { 0, 32 }, .usual = 0x3ff }
#define ADDRESS(name, index, ...) { { name }, REGISTER(index), { 0, 64 }, .address = true, __VA_ARGS__ }
#define IF .condition =

#define ZEN4 "zen4_ibs_extensions"
/* Errata of the first Zen 3 models leave some fields without meaning. */
#define EARLY_ZEN3 { "early_zen3", "*AMD,25,[0-9],*|*AMD,25,1[0-5],*" }
#define NO_ERRATUM "not early_zen3 or not SwPf, not early_zen3 or not DcMissNoMabAlloc"
/* From Zen 6 on, a fetch's latency and misses are valid only with its physical address. */
#define ZEN6 \
	{ "zen6", "*AMD,26,8[0-9],*|*AMD,26,9[0-5],*|*AMD,26,12[89],*|" \
		  "*AMD,26,1[3-6][0-9],*|*AMD,26,17[0-5],*|*AMD,26,19[2-9],*|*AMD,26,20[0-7],*|" \
		  "*AMD,2[7-9],*|*AMD,[3-9][0-9],*" }
#define FETCHED "not zen6 or PhyAddrValid"
#define TLB_VALID "not dtlb_pgsize or DcPhyAddrValid"

enum { OP_CONTROL, OP_ADDRESS, OP_DATA, OP_DATA2, OP_DATA3, OP_LINEAR, OP_PHYSICAL, OP_TARGET };

static const struct register_field op_fields[] = {
	FLAGS_OF_CPU,
	{ { "MaxCnt" }, REGISTER(OP_CONTROL), { 0, 16 }, { 20, 7 }, .scale = 4 },
	{ { "L3MissOnly" }, REGISTER(OP_CONTROL), { 16, 1 }, IF ZEN4 },
	{ { "En" }, REGISTER(OP_CONTROL), { 17, 1 }, .usual = 1 },
	{ { "Val" }, REGISTER(OP_CONTROL), { 18, 1 }, .usual = 1 },
	{ NAMED("CntCtl", "CYCLES", "UOPS"), REGISTER(OP_CONTROL), { 19, 1 } },
	{ { "CurCnt" }, REGISTER(OP_CONTROL), { 32, 27 } },
	{ { "LdLatThrsh" }, REGISTER(OP_CONTROL), { 59, 4 }, IF "ldlat" },
	{ { "LdLatEn" }, REGISTER(OP_CONTROL), { 63, 1 }, IF "ldlat" },

	ADDRESS("IbsOpRip", OP_ADDRESS, IF "not RipInvalid"),

	{ { "CompToRetCtr" }, REGISTER(OP_DATA), { 0, 16 } },
	{ { "TagToRetCtr" }, REGISTER(OP_DATA), { 16, 16 } },
	{ { "OpReturn" }, REGISTER(OP_DATA), { 34, 1 }, IF "BrnRet" },
	{ { "OpBrnTaken" }, REGISTER(OP_DATA), { 35, 1 }, IF "BrnRet" },
	{ { "OpBrnMisp" }, REGISTER(OP_DATA), { 36, 1 }, IF "BrnRet" },
	{ { "BrnRet" }, REGISTER(OP_DATA), { 37, 1 } },
	{ { "RipInvalid" }, REGISTER(OP_DATA), { 38, 1 } },
	{ { "BrnFuse" }, REGISTER(OP_DATA), { 39, 1 } },
	{ { "Microcode" }, REGISTER(OP_DATA), { 40, 1 } },

	{ NAMED("DataSrc", "NONE", "LOCAL_CCX", "NEAR_CCX", "DRAM", NULL, "FAR_CCX", "SLOW_DIMM", "IO",
		"EXTENSION", NULL, NULL, NULL, "PEER_AGENT"),
	  REGISTER(OP_DATA2), { 0, 3 }, { 6, 2 }, IF ZEN4 ", " NO_ERRATUM },
	{ NAMED("DataSrc", "NONE", NULL, "LOCAL_CACHE", "DRAM", "REMOTE_CACHE", NULL, NULL, "OTHER"),
	  REGISTER(OP_DATA2), { 0, 3 }, IF NO_ERRATUM },
	{ { "RmtNode" }, REGISTER(OP_DATA2), { 4, 1 }, IF NO_ERRATUM },
	{ NAMED("CacheHitSt", "MODIFIED", "OWNED"), REGISTER(OP_DATA2), { 5, 1 },
	  IF ZEN4 ", DataSrc=1 or DataSrc=2 or DataSrc=5, " NO_ERRATUM },
	{ NAMED("CacheHitSt", "MODIFIED", "OWNED"), REGISTER(OP_DATA2), { 5, 1 },
	  IF "DataSrc=2, " NO_ERRATUM },
	{ { "StrmSt" }, REGISTER(OP_DATA2), { 8, 1 }, IF "strmst, " NO_ERRATUM },
	{ { "RmtSocket" }, REGISTER(OP_DATA2), { 9, 1 }, IF "rmtsocket, " NO_ERRATUM },

	{ { "LdOp" }, REGISTER(OP_DATA3), { 0, 1 } },
	{ { "StOp" }, REGISTER(OP_DATA3), { 1, 1 } },
	{ { "DcL1TlbMiss" }, REGISTER(OP_DATA3), { 2, 1 }, IF TLB_VALID },
	{ { "DcL2TlbMiss" }, REGISTER(OP_DATA3), { 3, 1 }, IF TLB_VALID },
	{ NAMED("DcPageSize", "PAGE_4K", "PAGE_2M", "PAGE_1G"), REGISTER(OP_DATA3), { 4, 2 },
	  IF "dtlb_pgsize, DcPhyAddrValid" },
	{ { "DcL1TlbHit2M" }, REGISTER(OP_DATA3), { 4, 1 }, IF "not dtlb_pgsize" },
	{ { "DcL1TlbHit1G" }, REGISTER(OP_DATA3), { 5, 1 }, IF "not dtlb_pgsize" },
	{ { "DcL2TlbHit2M" }, REGISTER(OP_DATA3), { 6, 1 }, IF "not dtlb_pgsize" },
	{ { "DcMiss" }, REGISTER(OP_DATA3), { 7, 1 } },
	{ { "DcMisAcc" }, REGISTER(OP_DATA3), { 8, 1 } },
	{ { "DcWcMemAcc" }, REGISTER(OP_DATA3), { 13, 1 } },
	{ { "DcUcMemAcc" }, REGISTER(OP_DATA3), { 14, 1 } },
	{ { "DcLockedOp" }, REGISTER(OP_DATA3), { 15, 1 } },
	{ { "DcMissNoMabAlloc" }, REGISTER(OP_DATA3), { 16, 1 } },
	{ { "DcLinAddrValid" }, REGISTER(OP_DATA3), { 17, 1 } },
	{ { "DcPhyAddrValid" }, REGISTER(OP_DATA3), { 18, 1 } },
	{ { "DcL2TlbHit1G" }, REGISTER(OP_DATA3), { 19, 1 }, IF "not dtlb_pgsize" },
	{ { "L2Miss" }, REGISTER(OP_DATA3), { 20, 1 }, IF NO_ERRATUM },
	{ { "SwPf" }, REGISTER(OP_DATA3), { 21, 1 } },
	{ NAMED("OpMemWidth", NULL, "BYTES_1", "BYTES_2", "BYTES_4", "BYTES_8", "BYTES_16", "BYTES_32",
		"BYTES_64"), REGISTER(OP_DATA3), { 22, 4 }, IF "OpMemWidth" },
	{ { "OpDcMissOpenMemReqs" }, REGISTER(OP_DATA3), { 26, 6 }, IF NO_ERRATUM },
	{ { "DcMissLat" }, REGISTER(OP_DATA3), { 32, 16 } },
	{ { "TlbRefillLat" }, REGISTER(OP_DATA3), { 48, 16 }, IF "not " ZEN4 " or DcPhyAddrValid" },

	ADDRESS("IbsDCLinAd", OP_LINEAR, IF "DcLinAddrValid"),
	ADDRESS("IbsDCPhysAd", OP_PHYSICAL, IF "DcPhyAddrValid, not " ZEN4 " or DcLinAddrValid"),
	ADDRESS("IbsBrTarget", OP_TARGET, IF "BrnRet, IbsBrTarget"),
	{ { 0 } },
};

enum { FETCH_CONTROL, FETCH_LINEAR, FETCH_PHYSICAL, FETCH_EXTENDED };

static const struct register_field fetch_fields[] = {
	FLAGS_OF_CPU,
	{ { "MaxCnt" }, REGISTER(FETCH_CONTROL), { 0, 16 }, .scale = 4 },
	{ { "Cnt" }, REGISTER(FETCH_CONTROL), { 16, 16 }, .scale = 4 },
	{ { "Lat" }, REGISTER(FETCH_CONTROL), { 32, 16 }, IF FETCHED },
	{ { "En" }, REGISTER(FETCH_CONTROL), { 48, 1 }, .usual = 1 },
	{ { "Val" }, REGISTER(FETCH_CONTROL), { 49, 1 }, .usual = 1 },
	{ { "Comp" }, REGISTER(FETCH_CONTROL), { 50, 1 } },
	{ { "IcMiss" }, REGISTER(FETCH_CONTROL), { 51, 1 }, IF "not early_zen3, " FETCHED },
	{ { "PhyAddrValid" }, REGISTER(FETCH_CONTROL), { 52, 1 } },
	{ NAMED("L1TlbPgSz", "PAGE_4K", "PAGE_16K", "PAGE_2M", "PAGE_1G"), REGISTER(FETCH_CONTROL),
	  { 53, 2 }, IF "early_zen3, PhyAddrValid" },
	{ NAMED("L1TlbPgSz", "PAGE_4K", "PAGE_2M", "PAGE_1G"), REGISTER(FETCH_CONTROL), { 53, 2 },
	  IF "PhyAddrValid" },
	{ { "L1TlbMiss" }, REGISTER(FETCH_CONTROL), { 55, 1 }, IF FETCHED },
	{ { "L2TlbMiss" }, REGISTER(FETCH_CONTROL), { 56, 1 }, IF FETCHED },
	{ { "RandEn" }, REGISTER(FETCH_CONTROL), { 57, 1 } },
	{ { "L2Miss" }, REGISTER(FETCH_CONTROL), { 58, 1 }, IF "Comp, " FETCHED },
	{ { "L3MissOnly" }, REGISTER(FETCH_CONTROL), { 59, 1 }, IF ZEN4 },
	{ { "FetchOcMiss" }, REGISTER(FETCH_CONTROL), { 60, 1 }, IF ZEN4 ", " FETCHED },
	{ { "FetchL3Miss" }, REGISTER(FETCH_CONTROL), { 61, 1 }, IF ZEN4 ", " FETCHED },

	ADDRESS("IbsFetchLinAd", FETCH_LINEAR),
	ADDRESS("IbsFetchPhysAd", FETCH_PHYSICAL, IF "PhyAddrValid"),
	{ { "IbsItlbRefillLat" }, REGISTER(FETCH_EXTENDED), { 0, 16 }, IF FETCHED },
	{ { 0 } },
};

/* As in perf, the capabilities of ibs_op decide for fetches too. */
static const struct register_trait traits[] = {
	{ ZEN4, .pmu = "ibs_op" }, { "ldlat" }, { "dtlb_pgsize" }, { "strmst" }, { "rmtsocket" },
	EARLY_ZEN3, ZEN6, { 0 },
};

#define ZEN4_CPUID "AuthenticAMD,25,17,1"

const struct register_layout register_layouts[] = {
	{ "ibs_op", false, AREA_RAW, 68, op_fields, traits, "En, Val", ZEN4_CPUID },
	{ "ibs_fetch", false, AREA_RAW, 36, fetch_fields, traits, "En, Val", ZEN4_CPUID },
	{ 0 },
};
/* clang-format on */
