resources:
  google_cloudfunctions_function: {class: disposable, unique: [name, region, project]}
  google_cloudfunctions2_function: {class: disposable, unique: [name, location, project]}
  google_eventarc_trigger: {class: disposable, unique: [name, location, project]}
  google_cloud_scheduler_job: {class: disposable, unique: [name, region, project]}
  google_cloud_tasks_queue: {class: stateful, unique: [name, location, project]}
  google_workflows_workflow: {unique: [name, region, project], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_cloudbuild_trigger: {class: disposable}
  google_app_engine_standard_app_version: {class: disposable}
  google_app_engine_flexible_app_version: {class: disposable}
  google_app_engine_firewall_rule: {class: disposable}
  google_app_engine_service_split_traffic: {class: disposable}
  google_app_engine_application_url_dispatch_rules: {class: disposable}
  google_app_engine_service_network_settings: {class: disposable}
  google_firebase_app_hosting_build: {class: disposable}
  google_clouddeploy_automation: {class: disposable}
  google_api_gateway_api_config: {class: disposable, held_by: [google_api_gateway_gateway], legacy: google-beta only}

rules:
  - id: google.functions.execution-id
    types: [google_cloudfunctions2_function]
    paths: ['service_config.environment_variables["LOG_EXECUTION_ID"]']
    matches: "true"
    volatile: {planned: removal}
    why: The service adds this variable by itself.
    fix: Add it to the configuration, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
    examples:
      - {path: service_config.environment_variables, before: {A: b, LOG_EXECUTION_ID: "true"}, after: {A: b}, is: spurious}
      - {path: service_config.environment_variables, before: {A: b, LOG_EXECUTION_ID: "false"}, after: {A: b}, is: real}
      - {path: service_config.environment_variables, before: {A: b}, after: {A: b, LOG_EXECUTION_ID: "true"}, is: real}

  - id: google.functions.default-repository
    types: [google_cloudfunctions2_function]
    paths: [build_config.docker_repository]
    default: {template: 'projects/${/project}/locations/${/location}/repositories/gcf-artifacts'}
    why: The service fills in the repository that it made for the function.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
    examples:
      - {with: {project: a, location: us-east1}, before: projects/a/locations/us-east1/repositories/gcf-artifacts, after: null, is: spurious}
      - {with: {project: a, location: us-east1}, before: projects/a/locations/us-east1/repositories/images, after: null, is: real}

  - id: google.functions.trigger-region
    types: [google_cloudfunctions2_function]
    paths: [event_trigger.trigger_region]
    default: {same_as: /location}
    why: A trigger is in the function's region unless told otherwise.
    fix: Set the value explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/cloudfunctions2_function.html.markdown
    examples:
      - {with: {location: us-east1}, before: us-east1, after: null, is: spurious}
      - {with: {location: us-east1}, before: us, after: null, is: real}

  - id: google.functions.secret-project
    types: [google_cloudfunctions_function, google_cloudfunctions2_function]
    paths: ['**.secret_environment_variables.project_id', '**.secret_volumes.project_id']
    shorthand: {lookup: {types: [google_project], key: project_id, equals: '${value}', take: number}, stored: '${lookup}'}
    why: The service answers with the project's number, and a google_project of this plan shows that it is the configured project.
    fix: Write the project's number in place of its id.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/cloudfunctions_function.html.markdown
    examples:
      - {path: secret_volumes.project_id, others: [{type: google_project, values: {project_id: app, number: '101'}}], before: '101', after: app, is: spurious}
      - {path: secret_volumes.project_id, others: [{type: google_project, values: {project_id: app, number: '101'}}], before: '102', after: app, is: real}

  - id: google.functions.short-names
    types: [google_cloudfunctions_function, google_cloudfunctions2_function]
    paths: [vpc_connector, service_config.vpc_connector, event_trigger.resource]
    shorthand: {configured: '[^/]+', stored: 'projects/(${/project}/(locations/[^/]+/connectors|topics)|(_|${/project})/buckets)/${value}'}
    why: A bare name means the connector, topic or bucket in the function's own project.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {with: {project: a}, before: projects/a/locations/us-east1/connectors/c, after: c, is: spurious}
      - {with: {project: a}, before: projects/host/locations/us-east1/connectors/c, after: c, is: real}

  - id: google.scheduler.uri-slash
    types: [google_cloud_scheduler_job]
    paths: [http_target.uri]
    rewrite: [{from: '^(https?://[^/?#]+)/$', to: '\1'}]
    why: The service adds a slash to an address without a path.
    fix: Add the slash.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
    examples:
      - {before: 'https://example.com/', after: 'https://example.com', is: spurious}
      - {before: 'https://example.com/run/', after: 'https://example.com/run', is: real}

  - id: google.scheduler.audience
    types: [google_cloud_scheduler_job]
    paths: [http_target.oidc_token.audience]
    default: {same_as: ../uri}
    why: The token's audience is the target's address unless told otherwise.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {path: http_target, before: [{uri: 'https://a/', oidc_token: [{audience: 'https://a/'}]}],
         after: [{uri: 'https://a/', oidc_token: [{audience: null}]}], is: spurious}
      - {path: http_target, before: [{uri: 'https://a/', oidc_token: [{audience: 'https://b/'}]}],
         after: [{uri: 'https://a/', oidc_token: [{audience: null}]}], is: real}

  - id: google.scheduler.scope
    types: [google_cloud_scheduler_job]
    paths: [http_target.oauth_token.scope]
    default: https://www.googleapis.com/auth/cloud-platform
    why: The service fills in the cloud-platform scope.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {before: 'https://www.googleapis.com/auth/cloud-platform', after: null, is: spurious}
      - {before: 'https://www.googleapis.com/auth/pubsub', after: null, is: real}

  - id: google.scheduler.headers
    types: [google_cloud_scheduler_job]
    paths: ['http_target.headers["User-Agent"]', 'http_target.headers["Content-Type"]']
    default: {values: [Google-Cloud-Scheduler, application/octet-stream]}
    why: The service sends these headers by default, and the provider drops them from the state.
    fix: Leave the header out.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {path: http_target.headers, before: {}, after: {User-Agent: Google-Cloud-Scheduler}, is: spurious}
      - {path: http_target.headers, before: {}, after: {Content-Type: application/json}, is: real}

  - id: google.scheduler.deadline
    types: [google_cloud_scheduler_job]
    paths: [attempt_deadline]
    default: {values: ["", 180s]}
    why: The deadline is three minutes unless set, and a Pub/Sub job does not report one.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {before: "", after: 180s, is: spurious}
      - {before: 320s, after: 180s, is: real}

  - id: google.scheduler.zero-deadline
    types: [google_cloud_scheduler_job]
    paths: [attempt_deadline]
    when: {app_engine_http_target: null}
    default: {values: [0s], side: stored}
    why: Zero is below the shortest deadline of an HTTP job and stands for unset; a Pub/Sub job ignores the field.
    fix: Set another deadline, or ignore changes to it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {with: {http_target: [{uri: 'https://example.com/'}]}, before: 0s, after: 180s, is: spurious}
      - {with: {http_target: [{uri: 'https://example.com/'}]}, before: 0s, after: 30s, is: real}
      - {with: {http_target: [{uri: 'https://example.com/'}]}, before: 180s, after: 0s, is: real}
      - {with: {app_engine_http_target: [{relative_uri: /run}]}, before: 0s, after: 180s, is: real}

  - id: google.scheduler.default-retries
    types: [google_cloud_scheduler_job]
    paths: [retry_config]
    default: {block: {retry_count: 0, max_retry_duration: 0s, min_backoff_duration: 5s, max_backoff_duration: 3600s, max_doublings: 5}}
    why: The API adds or drops a retry block that holds only defaults.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: [{retry_count: 0, max_retry_duration: 0s, min_backoff_duration: 5s, max_backoff_duration: 3600s, max_doublings: 5}], after: [], is: spurious}
      - {before: [{retry_count: 3, max_retry_duration: 0s, min_backoff_duration: 5s, max_backoff_duration: 3600s, max_doublings: 5}], after: [], is: real}

  - id: google.tasks.unlimited-retries
    types: [google_cloud_tasks_queue, google_cloud_scheduler_job]
    paths: [retry_config.max_retry_duration]
    default: {values: ["", 0s]}
    why: Zero means no limit, and the API leaves it out.
    fix: Leave the attribute out.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudtasks/resource_cloud_tasks_queue.go
    examples:
      - {before: "", after: 0s, is: spurious}
      - {before: 60s, after: 0s, is: real}

  - id: google.tasks.logging-off
    types: [google_cloud_tasks_queue]
    paths: [stackdriver_logging_config]
    disabled: {sampling_ratio: 0}
    why: A sampling ratio of zero logs nothing, like no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/cloud_tasks_queue.html.markdown
    examples:
      - {before: [], after: [{sampling_ratio: 0}], is: spurious}
      - {before: [], after: [{sampling_ratio: 0.1}], is: real}

  - id: google.eventarc.content-type
    types: [google_eventarc_trigger]
    paths: [event_data_content_type]
    default: {values: ["", application/json]}
    why: The service fills in JSON as the content type.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
    examples:
      - {before: application/json, after: null, is: spurious}
      - {before: application/protobuf, after: null, is: real}

  - id: google.workflows.service-account
    types: [google_workflows_workflow, google_cloudbuild_trigger, google_composer_environment]
    paths: [service_account, config.node_config.service_account]
    rewrite: [{from: '^projects/[^/]+/serviceAccounts/([^/]+@[^/]+)$', to: '\1'}]
    why: A service account is the same by its address and by its full name.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/workflows/resource_workflows_workflow.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/composer/resource_composer_environment.go
    examples:
      - {before: projects/a/serviceAccounts/run@a.iam.gserviceaccount.com, after: run@a.iam.gserviceaccount.com, is: spurious}
      - {before: projects/a/serviceAccounts/run@a.iam.gserviceaccount.com, after: run@b.iam.gserviceaccount.com, is: real}

  - id: google.cloudbuild.no-approval
    types: [google_cloudbuild_trigger]
    paths: [approval_config]
    disabled: {approval_required: [false, null]}
    why: A trigger needs no approval unless told otherwise.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/cloudbuild_trigger.html.markdown
    examples:
      - {before: [{approval_required: false}], after: [], is: spurious}
      - {before: [{approval_required: true}], after: [], is: real}

  - id: google.serverless.filled-ingress-settings
    types: [google_cloudfunctions2_function, google_cloudfunctions_function]
    paths: [service_config.ingress_settings, ingress_settings]
    default: {values: [ALLOW_ALL], side: configured}
    why: Unset already means ALLOW_ALL; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {before: '', after: ALLOW_ALL, is: spurious}
      - {before: ALLOW_INTERNAL_ONLY, after: ALLOW_ALL, is: real}

  - id: google.serverless.filled-time-zone
    types: [google_cloud_scheduler_job]
    paths: [time_zone]
    default: {values: [Etc/UTC], side: configured}
    why: Unset already means Etc/UTC; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    examples:
      - {before: '', after: Etc/UTC, is: spurious}
      - {before: Europe/Paris, after: Etc/UTC, is: real}

  - id: google.serverless.filled-available-memory-mb
    types: [google_cloudfunctions_function]
    paths: [available_memory_mb]
    default: {values: [256], side: configured}
    why: Unset already means 256; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {before: null, after: 256, is: spurious}
      - {before: 512, after: 256, is: real}

  - id: google.serverless.filled-timeout
    types: [google_cloudfunctions_function]
    paths: [timeout]
    default: {values: [60], side: configured}
    why: Unset already means 60; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {before: null, after: 60, is: spurious}
      - {before: 120, after: 60, is: real}

  - id: google.serverless.unset-switches
    types: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version, google_cloudbuild_trigger]
    paths: [endpoints_api_service.disable_trace_sampling, noop_on_destroy, delete_service_on_destroy, approval_config.approval_required]
    default: false
    why: The provider takes false where this is not set, and older or imported state holds nothing.
    fix: Apply once.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/appengine/resource_app_engine_flexible_app_version.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/appengine/resource_app_engine_standard_app_version.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_trigger.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: null, is: real}
      - {type: google_cloudbuild_trigger, path: build.timeout, before: '', after: 600s, is: real}

  - id: google.serverless.service-max-instance-request-concurrency
    types: [google_cloudfunctions2_function]
    paths: [service_config.max_instance_request_concurrency]
    default: {values: [1], side: stored}
    why: The service takes 1 where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
    examples:
      - {before: 1, after: null, is: spurious}
      - {before: 2, after: null, is: real}

  - id: google.serverless.service-timeout-seconds
    types: [google_cloudfunctions2_function]
    paths: [service_config.timeout_seconds]
    default: {values: [60], side: stored}
    why: The service takes 60 where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
    examples:
      - {before: 60, after: null, is: spurious}
      - {before: 120, after: null, is: real}

  - id: google.serverless.service-https-trigger-security-level
    types: [google_cloudfunctions_function]
    paths: [https_trigger_security_level]
    default: {values: [SECURE_OPTIONAL], side: stored}
    why: The service takes SECURE_OPTIONAL where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {before: SECURE_OPTIONAL, after: null, is: spurious}
      - {before: SECURE_ALWAYS, after: null, is: real}

  - id: google.serverless.service-vpc-connector-egress-settings
    types: [google_cloudfunctions_function]
    paths: [vpc_connector_egress_settings]
    default: PRIVATE_RANGES_ONLY
    why: The service takes PRIVATE_RANGES_ONLY where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
    examples:
      - {before: PRIVATE_RANGES_ONLY, after: null, is: spurious}
      - {before: ALL_TRAFFIC, after: null, is: real}

  - id: google.serverless.unspecified
    types: [google_app_engine_service_network_settings, google_cloud_tasks_queue, google_cloudbuild_trigger, google_clouddeploy_automation,
            google_cloudfunctions2_function, google_workflows_workflow]
    paths: [network_settings.ingress_traffic_allowed, http_target.http_method, include_build_logs, rules.repair_rollout_rule.repair_phases.retry.backoff_mode,
            event_trigger.retry_policy, service_config.vpc_connector_egress_settings, call_log_level, execution_history_level]
    default: {values: ['', BACKOFF_MODE_UNSPECIFIED, CALL_LOG_LEVEL_UNSPECIFIED, EXECUTION_HISTORY_LEVEL_UNSPECIFIED, HTTP_METHOD_UNSPECIFIED,
              INCLUDE_BUILD_LOGS_UNSPECIFIED, INGRESS_TRAFFIC_ALLOWED_UNSPECIFIED, RETRY_POLICY_UNSPECIFIED, VPC_CONNECTOR_EGRESS_SETTINGS_UNSPECIFIED]}
    why: An UNSPECIFIED enum value is the API's word for not set, and it is left out of answers.
    fix: Leave the attribute out.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/appengine/resource_app_engine_service_network_settings.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudtasks/resource_cloud_tasks_queue.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_trigger.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/clouddeploy/resource_clouddeploy_automation.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/workflows/resource_workflows_workflow.go
    examples:
      - {before: '', after: INGRESS_TRAFFIC_ALLOWED_UNSPECIFIED, is: spurious}
      - {before: INGRESS_TRAFFIC_ALLOWED_ALL, after: INGRESS_TRAFFIC_ALLOWED_UNSPECIFIED, is: real}

  - id: google.serverless.sets
    types: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version, google_cloudbuild_bitbucket_server_config,
            google_clouddeploy_target, google_cloudfunctions2_function, google_eventarc_trigger, google_sourcerepo_repository]
    paths: [deployment.files, inbound_services, connected_repositories, associated_entities, event_trigger.event_filters, matching_criteria, pubsub_configs]
    unordered: true
    why: This is a set, so the order of its members means nothing.
    fix: Upgrade the provider, or list the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/appengine/resource_app_engine_flexible_app_version.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/appengine/resource_app_engine_standard_app_version.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_bitbucket_server_config.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/clouddeploy/resource_clouddeploy_target.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/eventarc/resource_eventarc_trigger.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sourcerepo/resource_sourcerepo_repository.go
    examples:
      - {type: google_app_engine_flexible_app_version, path: inbound_services, before: [a, b], after: [b, a], is: spurious}
      - {type: google_app_engine_flexible_app_version, path: inbound_services, before: [a, b], after: [c, a], is: real}

  - id: google.serverless.assigned
    types: [google_cloud_scheduler_job, google_cloudbuild_trigger, google_cloudbuild_worker_pool, google_cloudfunctions2_function,
            google_cloudfunctions_function, google_workflows_workflow]
    paths: [state, trigger_id, delete_time, environment, url, status, version_id]
    computed: true
    why: The service assigns this read-only value, so it is unknown whenever the resource is rewritten.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudscheduler/resource_cloud_scheduler_job.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_trigger.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_worker_pool.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudfunctions/resource_cloudfunctions_function.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/workflows/resource_workflows_workflow.go
    examples:
      - {type: google_cloud_scheduler_job, path: ., before: {description: '', state: x}, after: {description: null, state: (unknown)}, is: spurious}
      - {type: google_cloud_scheduler_job, path: ., before: {description: a, state: x}, after: {description: b, state: (unknown)}, is: real}

  - id: google.serverless.eventarc-names
    types: [google_eventarc_trigger]
    paths: [destination.workflow, channel]
    shorthand: {configured: '[^/]+', stored: 'projects/${/project}/locations/${/location}/(workflows|channels)/${value}'}
    why: A bare name means the one in the trigger's own project and location.
    fix: Use the full id.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/eventarc/resource_eventarc_trigger.go
    examples:
      - {with: {project: a, location: l}, before: projects/a/locations/l/workflows/w, after: w, is: spurious}
      - {with: {project: a, location: l}, before: projects/b/locations/l/workflows/w, after: w, is: real}

  - id: google.serverless.eventarc-topic
    types: [google_eventarc_trigger]
    paths: [transport.pubsub.topic]
    shorthand: {configured: '[^/]+', stored: 'projects/${/project}/topics/${value}'}
    why: A bare name means the topic in the trigger's own project.
    fix: Use the full id.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/eventarc/resource_eventarc_trigger.go
    examples:
      - {with: {project: a}, before: projects/a/topics/t, after: t, is: spurious}
      - {with: {project: a}, before: projects/b/topics/t, after: t, is: real}

  - id: google.serverless.build-network
    types: [google_cloudbuild_worker_pool]
    paths: [network_config.peered_network]
    shorthand: {configured: '(?:https://[a-z.]+/compute/\w+/)?projects/([a-z][^/]*)(/global/networks/.+)', lookup: {types: [google_project], key: project_id,
                equals: '${1}', take: number}, stored: 'projects/${lookup}${2}'}
    why: The service answers with the project's number, and a google_project of this plan shows that it is the configured project.
    fix: Write the project's number in place of its id.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudbuild/resource_cloudbuild_worker_pool.go
    examples:
      - {others: [{type: google_project, values: {project_id: app, number: '101'}}], before: projects/101/global/networks/n, after:
         projects/app/global/networks/n, is: spurious}
      - {before: projects/101/global/networks/n, after: projects/app/global/networks/n, is: real}
