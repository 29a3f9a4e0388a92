rules:
  - id: aws.dlm.interval-defaults
    types: [aws_dlm_lifecycle_policy]
    paths: [policy_details.create_interval, policy_details.retain_interval]
    when: {/default_policy: null}
    inert: true
    why: Only default policies use these intervals; the provider fills them in for every policy.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/dlm/func.resourceLifecyclePolicy.goindex
    examples:
      - {before: 0, after: 1, is: spurious}
      - {before: 7, after: 1, with: {default_policy: VOLUME}, is: real}
