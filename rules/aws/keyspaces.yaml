resources:
  aws_keyspaces_keyspace: {class: stateful, unique: [name, region]}
  aws_keyspaces_table: {class: stateful, unique: [table_name, keyspace_name, region]}
