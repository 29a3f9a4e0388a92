resources:
  aws_workspaces_workspace: {class: stateful}
  aws_workmail_organization: {class: stateful}
  aws_workmail_user: {class: stateful}
  aws_media_store_container: {class: stateful}
  aws_datazone_domain: {class: stateful}
  aws_datazone_project: {class: stateful}
  aws_dataexchange_data_set: {class: stateful}
  aws_location_tracker: {class: stateful}
  aws_location_geofence_collection: {class: stateful}
  aws_swf_domain: {class: stateful}
