resources:
  aws_efs_file_system: {class: stateful, unique: [creation_token, region]}
  aws_efs_backup_policy: {class: disposable}
  aws_efs_file_system_policy: {class: disposable}

rules:
  - id: aws.efs.metered-size
    types: [aws_efs_file_system]
    paths: [size_in_bytes.value, size_in_bytes.value_in_ia, size_in_bytes.value_in_standard]
    volatile: true
    why: The metered size follows what clients write.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/19728
    examples:
      - {before: 6144, after: 734003200, is: spurious}
      - {before: 64, after: 640, path: provisioned_throughput_in_mibps, is: real}

  - id: aws.efs.lifecycle-order
    types: [aws_efs_file_system]
    paths: [lifecycle_policy]
    unordered: true
    why: Each lifecycle block sets a different transition, so their order means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/efs/file_system.go
    examples:
      - {before: [{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}],
         after: [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_7_DAYS}],
         is: spurious}
      - {before: [{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}],
         after: [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_1_DAY}],
         is: real}

  - id: aws.efs.throughput-unprovisioned
    types: [aws_efs_file_system]
    paths: [provisioned_throughput_in_mibps]
    when: {throughput_mode: [bursting, elastic]}
    inert: true
    why: The figure counts only in provisioned mode.
    fix: Set it only with throughput_mode = "provisioned".
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/efs_file_system.html.markdown
    examples:
      - {before: 0, after: 64, with: {throughput_mode: bursting}, is: spurious}
      - {before: 640, after: 64, with: {throughput_mode: provisioned}, is: real}
