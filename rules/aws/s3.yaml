resources:
  aws_s3_bucket: {class: stateful, unique: [bucket]}
  aws_s3_directory_bucket: {class: stateful, unique: [bucket, region]}
  aws_s3control_bucket: {class: stateful}
  aws_s3tables_table: {class: stateful}
  aws_s3tables_namespace: {class: stateful}
  aws_s3tables_table_bucket: {class: stateful, unique: [name, region]}
  aws_s3vectors_index: {class: stateful}
  aws_s3vectors_vector_bucket: {class: stateful}
  aws_s3files_file_system: {class: stateful}
  aws_glacier_vault: {class: stateful, unique: [name, region]}
  aws_s3_access_point: {unique: [name, account_id, region]}
  aws_s3_bucket_abac: {class: disposable}
  aws_s3_bucket_acl: {class: disposable}
  aws_s3_bucket_inventory: {class: disposable}
  aws_s3_bucket_logging: {class: disposable}
  aws_s3_bucket_metric: {class: disposable}
  aws_s3_bucket_notification: {class: disposable}
  aws_s3_bucket_ownership_controls: {class: disposable}
  aws_s3_bucket_policy: {class: disposable}
  aws_s3_bucket_public_access_block: {class: disposable}
  aws_s3_bucket_versioning: {class: disposable}
  aws_s3_bucket_accelerate_configuration: {class: disposable}
  aws_s3_bucket_analytics_configuration: {class: disposable}
  aws_s3_bucket_cors_configuration: {class: disposable}
  aws_s3_bucket_intelligent_tiering_configuration: {class: disposable}
  aws_s3_bucket_lifecycle_configuration: {class: disposable}
  aws_s3_bucket_replication_configuration: {class: disposable}
  aws_s3_bucket_request_payment_configuration: {class: disposable}
  aws_s3_bucket_server_side_encryption_configuration: {class: disposable}
  aws_s3_bucket_website_configuration: {class: disposable}
  aws_s3_object: {class: disposable, unique: [key, bucket]}
  aws_s3_bucket_object: {class: disposable, unique: [key, bucket]}
  aws_s3_object_copy: {class: disposable}
  aws_s3control_access_grant: {class: disposable}
  aws_s3control_access_grants_instance_resource_policy: {class: disposable}
  aws_s3control_access_point_policy: {class: disposable}
  aws_s3control_bucket_lifecycle_configuration: {class: disposable}
  aws_s3control_bucket_policy: {class: disposable}
  aws_s3control_directory_bucket_access_point_scope: {class: disposable}
  aws_s3control_multi_region_access_point_policy: {class: disposable}
  aws_s3control_object_lambda_access_point_policy: {class: disposable}
  aws_s3control_storage_lens_configuration: {class: disposable}
  aws_s3tables_table_policy: {class: disposable}
  aws_s3tables_table_bucket_policy: {class: disposable}
  aws_s3vectors_vector_bucket_policy: {class: disposable}
  aws_s3files_file_system_policy: {class: disposable}

rules:
  - id: aws.s3.lifecycle-rule-order
    types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
    paths: [rule, lifecycle_rule]
    unordered: {key: [id]}
    why: S3 applies every lifecycle rule, whatever their order.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/34645
      - https://github.com/hashicorp/terraform-provider-aws/issues/19730
    examples:
      - {before: [{id: a, prefix: logs/}, {id: b, prefix: tmp/}], after: [{id: b, prefix: tmp/}, {id: a, prefix: logs/}], is: spurious}
      - {before: [{id: a, prefix: logs/}, {id: b, prefix: tmp/}], after: [{id: b, prefix: logs/}, {id: a, prefix: tmp/}], is: real}

  - id: aws.s3.transition-order
    types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
    paths: [rule.transition, rule.noncurrent_version_transition, lifecycle_rule.transition, lifecycle_rule.noncurrent_version_transition]
    unordered: true
    why: Transitions are a set; their days decide the sequence.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_lifecycle_configuration.go
    examples:
      - {before: [{days: 30, storage_class: STANDARD_IA}, {days: 90, storage_class: GLACIER}],
         after: [{days: 90, storage_class: GLACIER}, {days: 30, storage_class: STANDARD_IA}],
         is: spurious}
      - {before: [{days: 30, storage_class: STANDARD_IA}, {days: 90, storage_class: GLACIER}],
         after: [{days: 30, storage_class: GLACIER}, {days: 90, storage_class: STANDARD_IA}],
         is: real}

  - id: aws.s3.lifecycle-empty-filter
    types: [aws_s3_bucket_lifecycle_configuration]
    paths: [rule.filter]
    when: {prefix: null}
    default: {block: {prefix: ''}}
    why: An empty filter and no filter both select every object.
    fix: Write an empty filter block.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_lifecycle_configuration.go
      - https://github.com/hashicorp/terraform-provider-aws/issues/28770
    examples:
      - {before: [{prefix: ''}], after: [], is: spurious}
      - {before: [{prefix: logs/}], after: [], is: real}
      - {before: [{prefix: logs/, filter: []}], after: [{prefix: logs/, filter: [{prefix: ''}]}], path: rule, is: real}

  - id: aws.s3.lifecycle-zero
    types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
    paths: [rule.expiration.days, rule.transition.days, rule.noncurrent_version_expiration.newer_noncurrent_versions,
            rule.noncurrent_version_transition.newer_noncurrent_versions, lifecycle_rule.expiration.days, lifecycle_rule.transition.days,
            lifecycle_rule.abort_incomplete_multipart_upload_days]
    default: 0
    why: The provider stores 0 where the number is not set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/0f52eedad8/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-aws/pull/7162
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 30, after: null, is: real}

  - id: aws.s3.off-by-default
    types: [aws_s3_bucket_server_side_encryption_configuration, aws_s3_bucket_lifecycle_configuration, aws_s3_bucket_notification, aws_s3_bucket,
            aws_s3_object, aws_s3_bucket_object]
    paths: [rule.bucket_key_enabled, server_side_encryption_configuration.rule.bucket_key_enabled, rule.expiration.expired_object_delete_marker,
            lifecycle_rule.expiration.expired_object_delete_marker, eventbridge, versioning.mfa_delete, force_destroy]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_server_side_encryption_configuration.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.s3.time-spelling
    types: [aws_s3_object, aws_s3_bucket_object, aws_s3_bucket_lifecycle_configuration]
    paths: [object_lock_retain_until_date, rule.expiration.date, rule.transition.date]
    format: timestamp
    why: S3 reports the same instant in UTC.
    fix: Write the time in UTC.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/object.go
    examples:
      - {before: '2030-01-01T00:00:00Z', after: '2030-01-01T01:00:00+01:00', is: spurious}
      - {before: '2030-01-01T00:00:00Z', after: '2030-01-01T00:00:00+01:00', is: real}

  - id: aws.s3.nothing-blocked
    types: [aws_s3_bucket_server_side_encryption_configuration]
    paths: [rule.blocked_encryption_types]
    default: {values: [[NONE]]}
    why: S3 reports NONE when no encryption type is blocked.
    fix: Set blocked_encryption_types, or upgrade the provider to 6.40 or later.
    source:
      - https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287
      - https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/pull/379
    examples:
      - {before: [NONE], after: [], is: spurious}
      - {before: [SSE-C], after: [], is: real}
      - {before: [SSE-C], after: [NONE], in: drift, is: real}
      - {before: [SSE-C], after: [], in: drift, is: real}

  - id: aws.s3.replication-rule-order
    types: [aws_s3_bucket_replication_configuration, aws_s3_bucket]
    paths: [rule, replication_configuration.rules]
    unordered: {key: [id]}
    why: Replication rules rank by their priority, not by their position.
    fix: List the rules in the order that S3 returns.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26976
    examples:
      - {before: [{id: a, priority: 1}, {id: b, priority: 2}], after: [{id: b, priority: 2}, {id: a, priority: 1}], is: spurious}
      - {before: [{id: a, priority: 1}, {id: b, priority: 2}], after: [{id: b, priority: 1}, {id: a, priority: 2}], is: real}

  - id: aws.s3.notification-order
    types: [aws_s3_bucket_notification]
    paths: [lambda_function, queue, topic]
    unordered: true
    why: S3 delivers to every matching destination, whatever their order.
    source: https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/pull/236
    examples:
      - {before: [{id: a, filter_prefix: in/}, {id: b, filter_prefix: out/}], after: [{id: b, filter_prefix: out/}, {id: a, filter_prefix: in/}], is: spurious}
      - {before: [{id: a, filter_prefix: in/}, {id: b, filter_prefix: out/}], after: [{id: b, filter_prefix: in/}, {id: a, filter_prefix: out/}], is: real}

  - id: aws.s3.cors-member-order
    types: [aws_s3_bucket, aws_s3_bucket_cors_configuration]
    paths: [cors_rule.allowed_methods, cors_rule.allowed_origins, cors_rule.allowed_headers, cors_rule.expose_headers]
    unordered: true
    why: The methods, origins and headers of one CORS rule are sets.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_cors_configuration.go
    examples:
      - {before: [GET, PUT], after: [PUT, GET], is: spurious}
      - {before: [{allowed_methods: [GET]}, {allowed_methods: [GET, PUT]}], after: [{allowed_methods: [GET, PUT]}, {allowed_methods: [GET]}],
         path: cors_rule, is: real}

  - id: aws.s3.cors-age-zero
    types: [aws_s3_bucket, aws_s3_bucket_cors_configuration]
    paths: [cors_rule.max_age_seconds]
    default: 0
    why: The provider stores 0 where no age is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_cors_configuration.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 3000, after: null, is: real}

  - id: aws.s3.grant-order
    types: [aws_s3_bucket_acl, aws_s3_bucket, aws_s3_bucket_logging]
    paths: [access_control_policy.grant, grant, target_grant]
    unordered: true
    why: Grants are a set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_acl.go
    examples:
      - {before: [{permission: READ, grantee: [{id: a}]}, {permission: WRITE, grantee: [{id: b}]}],
         after: [{permission: WRITE, grantee: [{id: b}]}, {permission: READ, grantee: [{id: a}]}],
         is: spurious}
      - {before: [{permission: READ, grantee: [{id: a}]}, {permission: WRITE, grantee: [{id: b}]}],
         after: [{permission: WRITE, grantee: [{id: a}]}, {permission: READ, grantee: [{id: b}]}],
         is: real}

  - id: aws.s3.grantee-display-name
    types: [aws_s3_bucket_acl, aws_s3_bucket_logging]
    paths: [access_control_policy.grant.grantee.display_name, target_grant.grantee.display_name]
    volatile: {may_vanish: true, planned: removal}
    why: The display name is a label that S3 supplies; the id decides who is granted access.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_acl.go
    examples:
      - {before: ops, after: '', is: spurious}
      - {before: [{id: a, display_name: ops}], after: [{id: b, display_name: ''}], path: access_control_policy.grant.grantee, is: real}

  - id: aws.s3.routing-rules-json
    types: [aws_s3_bucket_website_configuration, aws_s3_bucket]
    paths: [routing_rules, website.routing_rules]
    document: json
    why: S3 returns the routing rules as compact JSON.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_website_configuration.go
    examples:
      - {before: '[{"Redirect":{"HostName":"a"}}]', after: '[ {"Redirect": {"HostName": "a"}} ]', is: spurious}
      - {before: '[{"Redirect":{"HostName":"a"}},{"Redirect":{"HostName":"b"}}]', after: '[{"Redirect":{"HostName":"b"}},{"Redirect":{"HostName":"a"}}]',
         is: real}

  - id: aws.s3.access-point-block-default
    types: [aws_s3_access_point, aws_s3control_multi_region_access_point]
    paths: [public_access_block_configuration, details.public_access_block]
    disabled: {block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}
    why: An access point blocks all public access unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3control/access_point.go
    examples:
      - {before: [{block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}], after: [], is: spurious}
      - {before: [], after: [{block_public_acls: true, block_public_policy: false, ignore_public_acls: true, restrict_public_buckets: true}], is: real}

  - id: aws.s3.policy-mirror
    types: [aws_s3_bucket]
    paths: [policy]
    mirror: {types: [aws_s3_bucket_policy], link: {bucket: bucket}, fields: {.: policy}}
    why: The bucket shows the policy that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/pull/3479
    examples:
      - {before: '', after: '{"Id":"a"}', with: {bucket: b}, others: [{type: aws_s3_bucket_policy, values: {bucket: b, policy: '{"Id":"a"}'}}], is: spurious}
      - {before: '', after: '{"Id":"a"}', with: {bucket: b}, others: [{type: aws_s3_bucket_policy, values: {bucket: c, policy: '{"Id":"a"}'}}], is: real}

  - id: aws.s3.logging-mirror
    types: [aws_s3_bucket]
    paths: [logging]
    mirror: {types: [aws_s3_bucket_logging], link: {bucket: bucket}, single_block: true, fields: {target_bucket: target_bucket, target_prefix: target_prefix}}
    why: The bucket shows the logging that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26161
    examples:
      - {before: [], after: [{target_bucket: l, target_prefix: p/}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_logging, values: {bucket: b, target_bucket: l, target_prefix: p/}}], is: spurious}
      - {before: [], after: [{target_bucket: x, target_prefix: p/}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_logging, values: {bucket: b, target_bucket: l, target_prefix: p/}}], is: real}

  - id: aws.s3.acceleration-mirror
    types: [aws_s3_bucket]
    paths: [acceleration_status]
    mirror: {types: [aws_s3_bucket_accelerate_configuration], link: {bucket: bucket}, fields: {.: status}}
    why: The bucket shows the status that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: '', after: Enabled,
         with: {bucket: b},
         others: [{type: aws_s3_bucket_accelerate_configuration, values: {bucket: b, status: Enabled}}], is: spurious}
      - {before: '', after: Enabled, with: {bucket: b}, is: real}

  - id: aws.s3.payer-mirror
    types: [aws_s3_bucket]
    paths: [request_payer]
    mirror: {types: [aws_s3_bucket_request_payment_configuration], link: {bucket: bucket}, fields: {.: payer}}
    why: The bucket shows the payer that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: BucketOwner, after: Requester,
         with: {bucket: b},
         others: [{type: aws_s3_bucket_request_payment_configuration, values: {bucket: b, payer: Requester}}], is: spurious}
      - {before: BucketOwner, after: Requester, with: {bucket: b}, is: real}

  - id: aws.s3.encryption-mirror
    types: [aws_s3_bucket]
    paths: [server_side_encryption_configuration]
    mirror:
      types: [aws_s3_bucket_server_side_encryption_configuration]
      link: {bucket: bucket}
      single_block: true
      fields: {rule.apply_server_side_encryption_by_default: rule.apply_server_side_encryption_by_default, rule.bucket_key_enabled: rule.bucket_key_enabled}
    why: The bucket shows the encryption that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/24254
    examples:
      - {before: [], after: [{rule: [{bucket_key_enabled: true}]}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_server_side_encryption_configuration, values: {bucket: b, rule: [{bucket_key_enabled: true}]}}], is: spurious}
      - {before: [], after: [{rule: [{bucket_key_enabled: true}]}], with: {bucket: b}, is: real}
      - before: [{rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: AES256}]}]}]
        after: [{rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: 'aws:kms', kms_master_key_id: k1}]}]}]
        with: {bucket: b}
        others:
          - type: aws_s3_bucket_server_side_encryption_configuration
            values: {bucket: b, rule: [{blocked_encryption_types: [SSE-C], apply_server_side_encryption_by_default: [{sse_algorithm: 'aws:kms', kms_master_key_id: k1}]}]}
        is: spurious
      - before: [{rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: AES256}]}]}]
        after: [{rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: 'aws:kms', kms_master_key_id: k2}]}]}]
        with: {bucket: b}
        others:
          - type: aws_s3_bucket_server_side_encryption_configuration
            values: {bucket: b, rule: [{blocked_encryption_types: [SSE-C], apply_server_side_encryption_by_default: [{sse_algorithm: 'aws:kms', kms_master_key_id: k1}]}]}
        is: real

  - id: aws.s3.multipart-etag
    types: [aws_s3_object, aws_s3_bucket_object]
    paths: [etag]
    hazard: {id: never-converges, before: {.: {matches: '[0-9a-f]{32}-\d+'}}, after: {.: {matches: '[0-9a-f]{32}'}}}
    why: The ETag of a multipart upload is not the file's MD5, so every apply uploads the object again.
    fix: Use source_hash instead of etag.
    source: https://github.com/hashicorp/terraform-provider-aws/pull/23528
    examples:
      - {before: 0123456789abcdef0123456789abcdef-4, after: fedcba9876543210fedcba9876543210, is: hazard}
      - {before: 0123456789abcdef0123456789abcdef, after: fedcba9876543210fedcba9876543210, is: safe}

  - id: aws.s3.kms-etag
    types: [aws_s3_object, aws_s3_bucket_object]
    paths: [etag]
    when: {server_side_encryption: ['aws:kms', 'aws:kms:dsse']}
    hazard: {id: never-converges, after: {.: {matches: '[0-9a-f]{32}'}}}
    why: The ETag of an object encrypted with KMS is not the file's MD5, so every apply uploads it again.
    fix: Use source_hash instead of etag.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/6668
    examples:
      - {before: 0123456789abcdef0123456789abcdef, after: fedcba9876543210fedcba9876543210, with: {server_side_encryption: 'aws:kms'}, is: hazard}
      - {before: 0123456789abcdef0123456789abcdef, after: fedcba9876543210fedcba9876543210, with: {server_side_encryption: AES256}, is: safe}

  - id: aws.s3.replication-priority-zero
    types: [aws_s3_bucket_replication_configuration, aws_s3_bucket]
    paths: [rule.priority, replication_configuration.rules.priority]
    default: 0
    why: The provider stores 0 where no priority is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket_replication_configuration.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}
      - type: aws_s3_bucket
        path: replication_configuration.rules
        # Without a filter the rule is sent in the older schema, which has no priority and replicates delete markers.
        before: [{priority: 1, filter: [{prefix: ''}]}]
        after: [{priority: 1, filter: []}]
        is: real

  - id: aws.s3.cors-mirror
    types: [aws_s3_bucket]
    paths: [cors_rule]
    mirror:
      types: [aws_s3_bucket_cors_configuration]
      link: {bucket: bucket}
      fields: {allowed_origins: cors_rule.allowed_origins, allowed_methods: cors_rule.allowed_methods, allowed_headers: cors_rule.allowed_headers,
               expose_headers: cors_rule.expose_headers, max_age_seconds: cors_rule.max_age_seconds}
    why: The bucket shows the one CORS rule that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: [], after: [{allowed_origins: [a, b], allowed_methods: [GET]}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_cors_configuration, values: {bucket: b, cors_rule: [{allowed_origins: [b, a], allowed_methods: [GET]}]}}], is: spurious}
      - {before: [], after: [{allowed_origins: [a, '*'], allowed_methods: [GET]}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_cors_configuration, values: {bucket: b, cors_rule: [{allowed_origins: [a, b], allowed_methods: [GET]}]}}], is: real}

  - id: aws.s3.website-mirror
    types: [aws_s3_bucket]
    paths: [website]
    mirror:
      types: [aws_s3_bucket_website_configuration]
      link: {bucket: bucket}
      single_block: true
      fields: {index_document: index_document.suffix, error_document: error_document.key, routing_rules: routing_rules}
    why: The bucket shows the website that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: [], after: [{index_document: i.html}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_website_configuration, values: {bucket: b, index_document: [{suffix: i.html}]}}], is: spurious}
      - {before: [], after: [{index_document: x.html}],
         with: {bucket: b},
         others: [{type: aws_s3_bucket_website_configuration, values: {bucket: b, index_document: [{suffix: i.html}]}}], is: real}

  - id: aws.s3.website-address-mirror
    types: [aws_s3_bucket]
    paths: [website_endpoint]
    mirror: {types: [aws_s3_bucket_website_configuration], link: {bucket: bucket}, fields: {.: website_endpoint}}
    why: The bucket shows the endpoint of the website that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: null, after: b.example.com,
         with: {bucket: b},
         others: [{type: aws_s3_bucket_website_configuration, values: {bucket: b, website_endpoint: b.example.com}}], is: spurious}
      - {before: null, after: b.example.com, with: {bucket: b}, is: real}

  - id: aws.s3.website-domain-mirror
    types: [aws_s3_bucket]
    paths: [website_domain]
    mirror: {types: [aws_s3_bucket_website_configuration], link: {bucket: bucket}, fields: {.: website_domain}}
    why: The bucket shows the domain of the website that a separate resource in this state set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/24254
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket.html.markdown
    examples:
      - {before: null, after: example.com,
         with: {bucket: b},
         others: [{type: aws_s3_bucket_website_configuration, values: {bucket: b, website_domain: example.com}}], is: spurious}
      - {before: null, after: example.com, with: {bucket: b}, is: real}

  - id: aws.s3.mfa-delete-off
    types: [aws_s3_bucket_versioning]
    paths: [versioning_configuration.mfa_delete]
    default: {values: [Disabled], side: configured}
    why: S3 reports nothing for MFA delete on a bucket that never had it.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceBucketVersioning.goindex
    examples:
      - {before: '', after: Disabled, is: spurious}
      - {before: Enabled, after: Disabled, is: real}

  - id: aws.s3.switches-filled-in
    types: [aws_glacier_vault_lock, aws_s3_object_copy, aws_s3control_bucket_lifecycle_configuration]
    paths: [ignore_deletion_error, force_destroy, rule.expiration.expired_object_delete_marker]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/glacier/func.resourceVaultLock.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceObjectCopy.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3control/func.resourceBucketLifecycleConfiguration.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.s3.numbers-unset
    types: [aws_s3_bucket_object_lock_configuration, aws_s3control_bucket_lifecycle_configuration]
    paths: [rule.default_retention.days, rule.default_retention.years, rule.expiration.days]
    default: {values: [0], side: stored}
    why: The provider stores 0 for this number where it is not set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceBucketObjectLockConfiguration.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3control/func.resourceBucketLifecycleConfiguration.goindex
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}
      - {type: aws_s3_bucket_lifecycle_configuration, path: rule,
         before: [{id: a, filter: [{}], noncurrent_version_transition: [{noncurrent_days: 0}]}],
         after: [{id: a, filter: [], noncurrent_version_transition: [{noncurrent_days: 0, newer_noncurrent_versions: (unknown)}]}], is: real}

  - id: aws.s3.set-members
    types: [aws_s3_bucket_server_side_encryption_configuration, aws_s3_object_copy, aws_s3control_bucket_lifecycle_configuration,
      aws_s3control_multi_region_access_point]
    paths: [rule, grant, details.region]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceBucketServerSideEncryptionConfiguration.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceObjectCopy.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3control/func.resourceBucketLifecycleConfiguration.goindex
    examples:
      - {before: [{blocked_encryption_types: a}, {blocked_encryption_types: b}], after: [{blocked_encryption_types: b}, {blocked_encryption_types: a}], is: spurious}
      - {before: [{blocked_encryption_types: a}, {blocked_encryption_types: b}], after: [{blocked_encryption_types: c}, {blocked_encryption_types: a}], is: real}

  - id: aws.s3.assigned-values
    types: [aws_glacier_vault, aws_s3_bucket, aws_s3_bucket_website_configuration, aws_s3_access_point, aws_s3control_access_point_policy,
      aws_s3control_multi_region_access_point, aws_s3control_multi_region_access_point_policy, aws_s3control_object_lambda_access_point_policy]
    paths: [location, bucket_domain_name, bucket_prefix, bucket_region, bucket_regional_domain_name, hosted_zone_id, website_domain, website_endpoint, alias,
      domain_name, endpoints, has_public_access_policy, network_origin, status, established, proposed]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/glacier/func.resourceVault.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceBucket.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/s3/func.resourceBucketWebsiteConfiguration.goindex
    examples:
      - {path: ., before: {location: a, region: ''}, after: {location: (unknown), region: null}, is: spurious}
      - {path: ., before: {location: a}, after: {location: (unknown)}, is: real}

  # The mirrors below need this rule to compare the bucket's switches with the statuses of its separate resources.
  - id: aws.s3.status-as-switch
    types: [aws_s3_bucket]
    paths: [versioning.enabled, versioning.mfa_delete, lifecycle_rule.enabled]
    format: text
    alias: [['true', Enabled], ['false', Disabled, Suspended]]
    why: The bucket shows a status as a switch, which is on only for Enabled.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket.go
    examples:
      - {before: Enabled, after: true, is: spurious}
      - {before: Suspended, after: true, is: real}
      - {before: true, after: false, is: real}

  - id: aws.s3.versioning-mirror
    types: [aws_s3_bucket]
    paths: [versioning]
    mirror:
      types: [aws_s3_bucket_versioning]
      link: {bucket: bucket}
      single_block: true
      fields: {enabled: versioning_configuration.status, mfa_delete: versioning_configuration.mfa_delete}
    why: The bucket shows the versioning that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket.go
    examples:
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_versioning
            values: {bucket: b, versioning_configuration: [{status: Enabled, mfa_delete: ''}]}
        before: [{enabled: false, mfa_delete: false}]
        after: [{enabled: true, mfa_delete: false}]
        is: spurious
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_versioning
            values: {bucket: b, versioning_configuration: [{status: Suspended, mfa_delete: ''}]}
        before: [{enabled: true, mfa_delete: false}]
        after: [{enabled: false, mfa_delete: false}]
        is: spurious
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_versioning
            values: {bucket: b, versioning_configuration: [{status: Enabled, mfa_delete: ''}]}
        before: [{enabled: true, mfa_delete: false}]
        after: [{enabled: false, mfa_delete: false}]
        is: real
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_versioning
            values: {bucket: b, versioning_configuration: [{status: Enabled, mfa_delete: ''}]}
        before: [{enabled: false, mfa_delete: false}]
        after: [{enabled: true, mfa_delete: true}]
        is: real

  - id: aws.s3.lifecycle-mirror
    types: [aws_s3_bucket]
    paths: [lifecycle_rule]
    mirror:
      types: [aws_s3_bucket_lifecycle_configuration]
      link: {bucket: bucket}
      where: {rule.prefix: null, rule.filter.and: null, rule.filter.tag: null}
      fields: {id: rule.id, enabled: rule.status, prefix: rule.filter.prefix, expiration: rule.expiration, transition: rule.transition,
        abort_incomplete_multipart_upload_days: rule.abort_incomplete_multipart_upload.days_after_initiation,
        noncurrent_version_expiration.days: rule.noncurrent_version_expiration.noncurrent_days}
    why: The bucket shows the one lifecycle rule that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket.go
    examples:
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: 'logs/', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}]
        is: spurious
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: '', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}]
        is: real
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: 'logs/', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 9}]}]
        is: real
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: false, prefix: 'logs/', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}]
        is: real
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: 'logs/', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}, {id: z, enabled: true}]
        is: real

  - id: aws.s3.lifecycle-prefix-mirror
    types: [aws_s3_bucket]
    paths: [lifecycle_rule]
    mirror:
      types: [aws_s3_bucket_lifecycle_configuration]
      link: {bucket: bucket}
      where: {rule.filter: null}
      fields: {id: rule.id, enabled: rule.status, prefix: rule.prefix, expiration: rule.expiration, transition: rule.transition,
        abort_incomplete_multipart_upload_days: rule.abort_incomplete_multipart_upload.days_after_initiation,
        noncurrent_version_expiration.days: rule.noncurrent_version_expiration.noncurrent_days}
    why: The bucket shows the one lifecycle rule that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/s3/bucket.go
    examples:
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, prefix: logs/, expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: 'logs/', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}]
        is: spurious
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_lifecycle_configuration
            values: {bucket: b, rule: [{id: a, status: Enabled, prefix: logs/, expiration: [{days: 90}]}]}
        before: []
        after: [{id: a, enabled: true, prefix: '', abort_incomplete_multipart_upload_days: 0, expiration: [{date: '', days: 90}]}]
        is: real

  - id: aws.s3.object-lock-mirror
    types: [aws_s3_bucket]
    paths: [object_lock_configuration]
    mirror:
      types: [aws_s3_bucket_object_lock_configuration]
      link: {bucket: bucket}
      single_block: true
      fields: {object_lock_enabled: object_lock_enabled, rule: rule}
    why: The bucket shows the retention that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/s3_bucket_object_lock_configuration.html.markdown
    examples:
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_object_lock_configuration
            values: {bucket: b, object_lock_enabled: Enabled, rule: [{default_retention: [{mode: COMPLIANCE, days: 30}]}]}
        before: [{object_lock_enabled: Enabled}]
        after: [{object_lock_enabled: Enabled, rule: [{default_retention: [{mode: COMPLIANCE, days: 30}]}]}]
        is: spurious
      - with: {bucket: b}
        others:
          - type: aws_s3_bucket_object_lock_configuration
            values: {bucket: b, object_lock_enabled: Enabled, rule: [{default_retention: [{mode: COMPLIANCE, days: 30}]}]}
        before: [{object_lock_enabled: Enabled}]
        after: [{object_lock_enabled: Enabled, rule: [{default_retention: [{mode: GOVERNANCE, days: 30}]}]}]
        is: real
