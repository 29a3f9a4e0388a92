resources:
  aws_ecr_account_setting: {class: disposable}
  aws_ecr_lifecycle_policy: {class: disposable}
  aws_ecr_pull_through_cache_rule: {class: disposable}
  aws_ecr_pull_time_update_exclusion: {class: disposable}
  aws_ecr_registry_policy: {class: disposable}
  aws_ecr_registry_scanning_configuration: {class: disposable}
  aws_ecr_replication_configuration: {class: disposable}
  aws_ecr_repository: {class: stateful, unique: [name, region]}
  aws_ecr_repository_creation_template: {class: disposable}
  aws_ecr_repository_policy: {class: disposable}
  aws_ecrpublic_repository: {class: stateful, unique: [repository_name, region]}
  aws_ecrpublic_repository_policy: {class: disposable}

rules:
  - id: aws.ecr.lifecycle-policy
    types: [aws_ecr_lifecycle_policy, aws_ecr_repository_creation_template]
    paths: [policy, lifecycle_policy]
    document: json
    why: ECR returns the lifecycle policy in a layout of its own.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecr/lifecycle_policy.go
    examples:
      - {before: '{"rules":[{"rulePriority":1}]}', after: '{ "rules": [ { "rulePriority": 1 } ] }', is: spurious}
      - {before: '{"rules":[{"rulePriority":1}]}', after: '{"rules":[{"rulePriority":10}]}', is: real}

  - id: aws.ecr.lifecycle-order
    types: [aws_ecr_lifecycle_policy, aws_ecr_repository_creation_template]
    paths: [policy.rules, policy.rules.selection.tagPrefixList, policy.rules.selection.tagPatternList, lifecycle_policy.rules,
      lifecycle_policy.rules.selection.tagPrefixList, lifecycle_policy.rules.selection.tagPatternList]
    unordered: true
    why: ECR sorts the rules by their stated priority, and an image must match every listed tag.
    fix: Write the rules in order of priority.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/website/docs/r/ecr_lifecycle_policy.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecr/lifecycle_policy.go
    examples:
      - {path: policy, before: '{"rules":[{"rulePriority":1},{"rulePriority":2}]}', after: '{"rules":[{"rulePriority":2},{"rulePriority":1}]}', is: spurious}
      - path: policy
        before: '{"rules":[{"rulePriority":1,"description":"a"},{"rulePriority":2}]}'
        after: '{"rules":[{"rulePriority":2,"description":"a"},{"rulePriority":1}]}'
        is: real

  - id: aws.ecr.lifecycle-empty-lists
    types: [aws_ecr_lifecycle_policy, aws_ecr_repository_creation_template]
    paths: [policy.rules.selection.tagPrefixList, policy.rules.selection.tagPatternList, lifecycle_policy.rules.selection.tagPrefixList,
      lifecycle_policy.rules.selection.tagPatternList]
    default: {values: [null, []]}
    why: ECR drops an empty list of tags.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecr/lifecycle_policy.go
    examples:
      - path: policy
        before: '{"rules":[{"selection":{"countNumber":5}}]}'
        after: '{"rules":[{"selection":{"countNumber":5,"tagPrefixList":[]}}]}'
        is: spurious
      - path: policy
        before: '{"rules":[{"selection":{"countNumber":5}}]}'
        after: '{"rules":[{"selection":{"countNumber":5,"tagPrefixList":["v"]}}]}'
        is: real

  - id: aws.ecr.default-encryption
    types: [aws_ecr_repository]
    paths: [encryption_configuration]
    default: {block: {encryption_type: AES256}}
    why: ECR reports its default encryption where the configuration has none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecr/repository.go
    examples:
      - {before: [{encryption_type: AES256, kms_key: ""}], after: [], is: spurious}
      - {before: [{encryption_type: KMS, kms_key: ""}], after: [], is: real}

  - id: aws.ecr.scanning-off
    types: [aws_ecr_repository]
    paths: [image_scanning_configuration]
    disabled: {scan_on_push: false}
    why: ECR reports scanning as off where the configuration has no block.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecr/repository.go
    examples:
      - {before: [{scan_on_push: false}], after: [], is: spurious}
      - {before: [{scan_on_push: true}], after: [], is: real}

  - id: aws.ecr.empty-catalog
    types: [aws_ecrpublic_repository]
    paths: [catalog_data]
    default: {block: {}}
    why: ECR Public returns an empty catalogue entry where the configuration has none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ecrpublic/repository.go
    examples:
      - {before: [{description: "", architectures: []}], after: [], is: spurious}
      - {before: [{description: Tools, architectures: []}], after: [], is: real}

  - id: aws.ecr.unset-image-tag-mutability
    types: [aws_ecr_repository]
    paths: [image_tag_mutability]
    default: MUTABLE
    why: Leaving this unset means MUTABLE.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/repository.go
    examples:
      - {before: "", after: MUTABLE, is: spurious}
      - {before: IMMUTABLE, after: MUTABLE, is: real}

  - id: aws.ecr.unset-switches
    types: [aws_ecr_repository, aws_ecrpublic_repository]
    paths: [force_delete, force_destroy]
    default: false
    why: These switches are off unless set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/repository.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecrpublic/repository.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.ecr.set-order
    types: [aws_ecrpublic_repository, aws_ecr_registry_scanning_configuration]
    paths: [catalog_data.architectures, rule, rule.repository_filter, catalog_data.operating_systems]
    unordered: true
    why: These are sets, whose order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecrpublic/repository.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/registry_scanning_configuration.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.ecr.read-only-followers
    types: [aws_ecr_pull_through_cache_rule, aws_ecr_lifecycle_policy, aws_ecr_registry_policy, aws_ecr_registry_scanning_configuration,
      aws_ecr_replication_configuration, aws_ecr_repository, aws_ecr_repository_policy, aws_ecrpublic_repository, aws_ecrpublic_repository_policy]
    paths: [registry_id, repository_url, repository_uri]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/pull_through_cache_rule.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/lifecycle_policy.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ecr/registry_policy.go
    examples:
      - {path: ., before: {registry_id: a, credential_arn: ""}, after: {registry_id: (unknown), credential_arn: null}, is: spurious}
      - {path: ., before: {registry_id: a}, after: {registry_id: (unknown)}, is: real}
