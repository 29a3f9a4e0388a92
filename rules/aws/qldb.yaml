resources:
  aws_qldb_ledger: {class: stateful, unique: [name, region], protection: {deletion_protection: true}}
