# DESCRIPTION

Shows how often and how long each thread waited on each lock. The rows are those
of *perf script report futex-contention*. Record them with:

```
perf record -e syscalls:sys_enter_futex -e syscalls:sys_exit_futex -- ./program
```

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-script*(1)

_docs/futex.md_ in _PREFIX/share/doc/perfreplay_
