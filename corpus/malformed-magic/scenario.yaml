# One letter of PERFILE2 is wrong.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {7: "33"}}
