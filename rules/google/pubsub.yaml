resources:
  google_pubsub_topic: {class: stateful, unique: [name, project]}
  google_pubsub_subscription: {class: stateful, unique: [name, project]}
  google_pubsub_schema: {unique: [name, project]}
  google_pubsub_lite_topic: {class: stateful}
  google_pubsub_lite_subscription: {class: stateful}
  google_managed_kafka_cluster: {class: stateful}
  google_managed_kafka_topic: {class: stateful}
  google_managed_kafka_acl: {class: disposable}

rules:
  - id: google.pubsub.topic-name
    types: [google_pubsub_subscription, google_cloud_scheduler_job]
    paths: [topic, pubsub_target.topic_name]
    shorthand: {configured: '[^/]+', stored: 'projects/${/project}/topics/${value}'}
    why: A bare name means the topic in the same project.
    fix: Use the topic's id.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/pubsub/resource_pubsub_subscription.go
    examples:
      - {with: {project: a}, before: projects/a/topics/orders, after: orders, is: spurious}
      - {with: {project: a}, before: projects/b/topics/orders, after: orders, is: real}

  - id: google.pubsub.push-version
    types: [google_pubsub_subscription]
    paths: ['push_config.attributes["x-goog-version"]']
    default: v1
    why: The service fills in the version of its push format.
    fix: Set the value explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/pubsub/resource_pubsub_subscription.go
    examples:
      - {path: push_config.attributes, before: {x-goog-version: v1}, after: {}, is: spurious}
      - {path: push_config.attributes, before: {x-goog-version: v1beta1}, after: {}, is: real}

  - id: google.pubsub.pull
    types: [google_pubsub_subscription]
    paths: [push_config]
    default: {block: {}}
    why: A push block without an endpoint leaves the subscription a pull one.
    fix: Leave the empty block out.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/pubsub_subscription.html.markdown
    examples:
      - {before: [], after: [{push_endpoint: ""}], is: spurious}
      - {before: [], after: [{push_endpoint: 'https://example.com/'}], is: real}

  - id: google.pubsub.default-expiry
    types: [google_pubsub_subscription]
    paths: [expiration_policy]
    disabled: {ttl: 2678400s}
    why: A subscription without a policy expires after 31 idle days.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/pubsub_subscription.html.markdown
    examples:
      - {before: [{ttl: 2678400s}], after: [], is: spurious}
      - {before: [{ttl: ""}], after: [], is: real}

  - id: google.pubsub.minimum-backoff
    types: [google_pubsub_subscription]
    paths: [retry_policy.minimum_backoff]
    default: {values: ["", 10s]}
    why: The service fills in a minimum of 10 seconds.
    fix: Set the value explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/pubsub_subscription.html.markdown
    examples:
      - {before: 10s, after: null, is: spurious}
      - {before: 600s, after: null, is: real}

  - id: google.pubsub.maximum-backoff
    types: [google_pubsub_subscription]
    paths: [retry_policy.maximum_backoff]
    default: {values: ["", 600s]}
    why: The service fills in a maximum of 600 seconds.
    fix: Set the value explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/pubsub_subscription.html.markdown
    examples:
      - {before: 600s, after: null, is: spurious}
      - {before: 10s, after: null, is: real}

  - id: google.pubsub.delivery-attempts
    types: [google_pubsub_subscription]
    paths: [dead_letter_policy.max_delivery_attempts]
    default: {values: [0, 5]}
    why: The service fills in five attempts.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/pubsub_subscription.html.markdown
    examples:
      - {before: 5, after: null, is: spurious}
      - {before: 50, after: null, is: real}

  - id: google.pubsub.region-order
    types: [google_pubsub_topic]
    paths: [message_storage_policy.allowed_persistence_regions]
    unordered: true
    why: The allowed regions are a set, which the service sorts.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: [us-east1, us-west1], after: [us-west1, us-east1], is: spurious}
      - {before: [us-east1, us-west1], after: [us-west1, us-east4], is: real}
