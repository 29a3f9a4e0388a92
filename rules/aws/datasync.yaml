resources:
  aws_datasync_location_*: {class: disposable}
  aws_datasync_task: {class: disposable}

rules:
  - id: aws.datasync.subdirectory-slash
    types: [aws_datasync_location_s3, aws_datasync_location_efs, aws_datasync_location_nfs, aws_datasync_location_smb, aws_datasync_location_hdfs,
            aws_datasync_location_azure_blob]
    paths: [subdirectory]
    rewrite: [{from: '([^/])/$', to: '\1'}]
    why: DataSync ends every subdirectory with a slash.
    fix: End the subdirectory with a slash.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/datasync/location_s3.go
    examples:
      - {before: /exports/, after: /exports, is: spurious}
      - {before: /exports/, after: /, is: real}

  - id: aws.datasync.mount-options-default
    types: [aws_datasync_location_nfs, aws_datasync_location_smb]
    paths: [mount_options]
    default: {block: {version: AUTOMATIC}}
    why: DataSync reports the automatic protocol version when none is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/datasync/location_nfs.go
    examples:
      - {before: [{version: AUTOMATIC}], after: [], is: spurious}
      - {before: [{version: NFS3}], after: [], is: real}
