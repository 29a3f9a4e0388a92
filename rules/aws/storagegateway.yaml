resources:
  aws_storagegateway_cached_iscsi_volume: {class: stateful}
  aws_storagegateway_stored_iscsi_volume: {class: stateful}
  aws_storagegateway_gateway: {class: stateful}

rules:
  - id: aws.storagegateway.no-cache-refresh
    types: [aws_storagegateway_file_system_association]
    paths: [cache_attributes]
    default: {block: {cache_stale_timeout_in_seconds: 0}}
    why: The gateway reports a timeout of 0 where none is set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceFileSystemAssociation.goindex
    examples:
      - {before: [{cache_stale_timeout_in_seconds: 0}], after: [], is: spurious}
      - {before: [{cache_stale_timeout_in_seconds: 300}], after: [], is: real}

  - id: aws.storagegateway.filled-in-empty-object
    types: [aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share]
    paths: [notification_policy]
    default: {values: ['{}'], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceSMBFileShare.goindex
    examples:
      - {before: '', after: '{}', is: spurious}
      - {before: '{"Upload":{}}', after: '{}', is: real}

  - id: aws.storagegateway.filled-in-20
    types: [aws_storagegateway_gateway]
    paths: [smb_active_directory_settings.timeout_in_seconds]
    default: {values: [20], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceGateway.goindex
    examples:
      - {before: null, after: 20, is: spurious}
      - {before: 40, after: 20, is: real}

  - id: aws.storagegateway.filled-in-none
    types: [aws_storagegateway_tape_pool]
    paths: [retention_lock_type]
    default: {values: [NONE], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceTapePool.goindex
    examples:
      - {before: '', after: NONE, is: spurious}
      - {before: GOVERNANCE, after: NONE, is: real}

  - id: aws.storagegateway.filled-in-s3-standard
    types: [aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share]
    paths: [default_storage_class]
    default: {values: [S3_STANDARD], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceSMBFileShare.goindex
    examples:
      - {before: '', after: S3_STANDARD, is: spurious}
      - {before: S3_STANDARD_IA, after: S3_STANDARD, is: real}

  - id: aws.storagegateway.filled-in-root-squash
    types: [aws_storagegateway_nfs_file_share]
    paths: [squash]
    default: {values: [RootSquash], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
    examples:
      - {before: '', after: RootSquash, is: spurious}
      - {before: NoSquash, after: RootSquash, is: real}

  - id: aws.storagegateway.filled-in-client-specified
    types: [aws_storagegateway_smb_file_share]
    paths: [case_sensitivity]
    default: {values: [ClientSpecified], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceSMBFileShare.goindex
    examples:
      - {before: '', after: ClientSpecified, is: spurious}
      - {before: CaseSensitive, after: ClientSpecified, is: real}

  - id: aws.storagegateway.switches-filled-in
    types: [aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share]
    paths: [kms_encrypted, read_only, requester_pays, access_based_enumeration]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceSMBFileShare.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.storagegateway.switches-unset
    types: [aws_storagegateway_cached_iscsi_volume, aws_storagegateway_stored_iscsi_volume]
    paths: [kms_encrypted]
    default: false
    why: The provider stores false for this switch where it is not set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceCachediSCSIVolume.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceStorediSCSIVolume.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.storagegateway.numbers-unset
    types: [aws_storagegateway_gateway]
    paths: [average_download_rate_limit_in_bits_per_sec, average_upload_rate_limit_in_bits_per_sec]
    default: {values: [0], side: stored}
    why: The provider stores 0 for this number where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceGateway.goindex
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}

  - id: aws.storagegateway.set-members
    types: [aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share]
    paths: [client_list, admin_user_list, invalid_user_list, valid_user_list]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceSMBFileShare.goindex
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.storagegateway.assigned-values
    types: [aws_storagegateway_cached_iscsi_volume, aws_storagegateway_gateway, aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share]
    paths: [chap_enabled, lun_number, network_interface_port, target_arn, volume_arn, volume_id, ec2_instance_id, endpoint_type, gateway_id,
      gateway_network_interface, host_environment, path]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceCachediSCSIVolume.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceGateway.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceNFSFileShare.goindex
    examples:
      - {path: ., before: {target_arn: a, region: ''}, after: {target_arn: (unknown), region: null}, is: spurious}
      - {path: ., before: {target_arn: a}, after: {target_arn: (unknown)}, is: real}

  - id: aws.storagegateway.storagegateway-stored-iscsi-volume-assigned-values
    types: [aws_storagegateway_stored_iscsi_volume]
    paths: [chap_enabled, lun_number, network_interface_port, target_arn, volume_attachment_status, volume_id, volume_size_in_bytes, volume_status,
      volume_type]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/storagegateway/func.resourceStorediSCSIVolume.goindex
    examples:
      - {path: ., before: {target_arn: a, region: ''}, after: {target_arn: (unknown), region: null}, is: spurious}
      - {path: ., before: {target_arn: a}, after: {target_arn: (unknown)}, is: real}
