resources:
  aws_storagegateway_cached_iscsi_volume: {class: stateful}
  aws_storagegateway_stored_iscsi_volume: {class: stateful}
  aws_storagegateway_gateway: {class: stateful}
