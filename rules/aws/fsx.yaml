resources:
  aws_fsx_backup: {class: stateful}
  aws_fsx_file_cache: {class: stateful}
  aws_fsx_lustre_file_system: {class: stateful}
  aws_fsx_ontap_file_system: {class: stateful}
  aws_fsx_ontap_storage_virtual_machine: {class: stateful}
  aws_fsx_ontap_volume: {class: stateful}
  aws_fsx_openzfs_file_system: {class: stateful}
  aws_fsx_openzfs_snapshot: {class: stateful}
  aws_fsx_openzfs_volume: {class: stateful}
  aws_fsx_windows_file_system: {class: stateful}

rules:
  - id: aws.fsx.log-stream-suffix
    types: [aws_fsx_lustre_file_system, aws_fsx_windows_file_system]
    paths: [log_configuration.destination, audit_log_configuration.audit_log_destination]
    shorthand: {configured: 'arn:[^:]+:logs:[^:]+:\d+:log-group:[^:]+', stored: '${value}:log-stream:[^:]+'}
    why: FSx reports the stream that it made in the configured log group.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/fsx/lustre_file_system.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/fsx/windows_file_system.go
    examples:
      - {before: 'arn:aws:logs:r:1:log-group:/aws/fsx/a:log-stream:s', after: 'arn:aws:logs:r:1:log-group:/aws/fsx/a', is: spurious}
      - {before: 'arn:aws:logs:r:1:log-group:/aws/fsx/ab:log-stream:s', after: 'arn:aws:logs:r:1:log-group:/aws/fsx/a', is: real}

  - id: aws.fsx.netbios-case
    types: [aws_fsx_ontap_storage_virtual_machine]
    paths: [active_directory_configuration.netbios_name]
    case: true
    why: NetBIOS names ignore letter case.
    fix: Write the name in upper case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/fsx/ontap_storage_virtual_machine.go
    examples:
      - {before: SVM1, after: svm1, is: spurious}
      - {before: SVM1, after: svm2, is: real}
