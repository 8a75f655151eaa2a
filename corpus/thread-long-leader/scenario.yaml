format: 1
threads: [{tid: 5000001, comm: abcdefghijklmno}, {tid: 5000002, pid: 5000001, comm: ABCDEFGHIJKL}]
records: [sample: {tid: 5000002}]
