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

rules:
  - id: aws.applications.read-only-followers
    types: [aws_dataexchange_revision]
    paths: [revision_id]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/dataexchange/revision.go
    examples:
      - {path: ., before: {revision_id: a, comment: ""}, after: {revision_id: (unknown), comment: null}, is: spurious}
      - {path: ., before: {revision_id: a}, after: {revision_id: (unknown)}, is: real}
