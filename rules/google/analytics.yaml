resources:
  google_composer_environment: {class: stateful, unique: [name, region, project]}
  google_composer_user_workloads_secret: {class: disposable, secret: [data]}
  google_dataproc_metastore_service: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_dataproc_metastore_federation: {protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_dataproc_cluster: {unique: [name, region, project]}
  google_dataproc_job: {class: disposable}
  google_dataproc_batch: {class: disposable}
  google_dataproc_workflow_template: {class: disposable}
  google_dataproc_session_template: {class: disposable}
  google_dataplex_task: {class: disposable}
  google_dataplex_datascan: {class: disposable}
  google_composer_user_workloads_config_map: {class: disposable}
  google_colab_notebook_execution: {class: disposable}
  google_colab_schedule: {class: disposable}
  google_transcoder_job: {class: disposable}
  google_transcoder_job_template: {class: disposable}
  google_data_fusion_instance: {class: stateful}
  google_looker_instance: {class: stateful}
  google_datastream_stream: {class: stateful}
  google_dataplex_lake: {class: stateful}
  google_dataplex_glossary: {class: stateful}
  google_dataplex_entry_group: {class: stateful}
  google_notebooks_instance: {class: stateful}
  google_notebooks_runtime: {class: stateful}
  google_workbench_instance: {class: stateful}
  google_colab_runtime: {class: stateful}
  google_workstations_workstation: {class: stateful}
  google_vertex_ai_dataset: {class: stateful}
  google_vertex_ai_featurestore: {class: stateful}
  google_vertex_ai_featurestore_entitytype: {class: stateful}
  google_vertex_ai_featurestore_entitytype_feature: {class: stateful}
  google_vertex_ai_feature_online_store: {class: stateful}
  google_vertex_ai_index: {class: stateful}
  google_vertex_ai_tensorboard: {class: stateful}
  google_vertex_ai_rag_engine_config: {class: stateful}
  google_vector_search_collection: {class: stateful}
  google_discovery_engine_data_store: {class: stateful}
  google_discovery_engine_user_store: {class: stateful}
  google_dialogflow_agent: {class: stateful}
  google_dialogflow_cx_agent: {class: stateful}
  google_document_ai_processor: {class: stateful}
  google_ml_engine_model: {class: stateful}
  google_chronicle_data_table: {class: stateful}
  google_chronicle_reference_list: {class: stateful}

rules:
  - id: google.composer.image-version
    types: [google_composer_environment]
    paths: [config.software_config.image_version]
    shorthand: {configured: 'composer-(\d+(?:\.\d+)*)-airflow-(\d+(?:\.\d+)*)', stored: 'composer-${1}(\.\d+)*-airflow-${2}(\.\d+)*(-build\.\d+)?'}
    why: The environment already runs a release of the configured version alias.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/composer/resource_composer_environment.go
    examples:
      - {before: composer-2.9.7-airflow-2.9.3, after: composer-2-airflow-2.9, is: spurious}
      - {before: composer-2.9.7-airflow-2.10.2, after: composer-2-airflow-2.1, is: real}

  - id: google.composer.bucket-scheme
    types: [google_composer_environment]
    paths: [storage_config.bucket]
    rewrite: [{from: '^gs://', to: ''}]
    why: The bucket may be named with or without its scheme.
    fix: Leave gs:// out.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/composer/resource_composer_environment.go
    examples:
      - {before: dags, after: 'gs://dags', is: spurious}
      - {before: dags, after: 'gs://dags-test', is: real}

  - id: google.dataproc.image-version
    types: [google_dataproc_cluster]
    paths: [cluster_config.software_config.image_version]
    shorthand: {configured: '(\d+\.\d+)(-[a-z]+\d+|)', stored: '${1}\.\d+(-RC\d+)?${2}(-debian\d+)?'}
    why: The service reports the exact release of the configured image version.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v2.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/dataproc/resource_dataproc_cluster.go
    examples:
      - {before: 2.1.35-debian11, after: 2.1-debian11, is: spurious}
      - {before: 2.1.35-debian11, after: 2.1-ubuntu20, is: real}
      - {before: 2.10.35-debian11, after: '2.1', is: real}

  - id: google.dataproc.runtime-version
    types: [google_dataproc_batch]
    paths: [runtime_config.version]
    shorthand: version
    why: The service reports the exact release of the configured runtime.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/dataproc/resource_dataproc_batch.go
    examples:
      - {before: 2.2.30, after: '2.2', is: spurious}
      - {before: 2.20.3, after: '2.2', is: real}

  - id: google.dataproc.no-autoscaling
    types: [google_dataproc_cluster]
    paths: [cluster_config.autoscaling_config]
    default: {block: {}}
    why: An autoscaling block without a policy equals none.
    fix: Leave the empty block out.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/dataproc/resource_dataproc_cluster.go
    examples:
      - {before: [], after: [{policy_uri: ""}], is: spurious}
      - {before: [], after: [{policy_uri: p}], is: real}

  - id: google.dataproc.policy-link
    types: [google_dataproc_cluster]
    paths: [cluster_config.autoscaling_config.policy_uri]
    rewrite: [{from: '^(?:https://[a-z.]+/\w+/v1/)?(projects/[^/]+)/(?:locations|regions)/', to: '\1/regions/'}]
    why: Dataproc takes locations and regions in a policy's name alike.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/dataproc/resource_dataproc_cluster.go
    examples:
      - {before: projects/a/regions/r/autoscalingPolicies/p, after: projects/a/locations/r/autoscalingPolicies/p, is: spurious}
      - {before: projects/a/regions/r/autoscalingPolicies/p, after: projects/a/locations/s/autoscalingPolicies/p, is: real}

  - id: google.datastream.dataset-id
    types: [google_datastream_stream]
    paths: [destination_config.bigquery_destination_config.single_target_dataset.dataset_id]
    rewrite: [{from: '^projects/([^/]+)/datasets/', to: '\1:'}]
    why: The API answers with project:dataset.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/datastream/resource_datastream_stream.go
    examples:
      - {before: 'app:sales', after: projects/app/datasets/sales, is: spurious}
      - {before: 'app:sales', after: projects/other/datasets/sales, is: real}

  - id: google.notebooks.service-tags
    types: [google_workbench_instance, google_notebooks_instance]
    paths: [gce_setup.tags, tags]
    unordered: true
    disabled: {.: [deeplearning-vm, notebook-instance]}
    why: The service adds these two network tags by itself.
    fix: Add the tags to the configuration, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/workbench/resource_workbench_instance.go
    examples:
      - {before: [deeplearning-vm, notebook-instance, web], after: [web], is: spurious}
      - {before: [deeplearning-vm, ssh, web], after: [web], is: real}

  - id: google.notebooks.service-metadata
    types: [google_workbench_instance]
    paths: ['gce_setup.metadata["instance-region"]', 'gce_setup.metadata["proxy-url"]', 'gce_setup.metadata["proxy-backend-id"]',
            'gce_setup.metadata["proxy-status"]', 'gce_setup.metadata["resource-url"]', 'gce_setup.metadata["report-event-url"]',
            'gce_setup.metadata["notebooks-api"]', 'gce_setup.metadata["notebooks-api-version"]', 'gce_setup.metadata["installed-extensions"]',
            'gce_setup.metadata["last_updated_diagnostics"]']
    volatile: {planned: removal}
    why: The service keeps its own records in this metadata.
    fix: Add the key to lifecycle.ignore_changes, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/workbench/resource_workbench_instance.go
    examples:
      - {path: gce_setup.metadata, before: {instance-region: us-east1}, after: {}, is: spurious}
      - {path: gce_setup.metadata, before: {idle-timeout-seconds: '600'}, after: {}, is: real}

  - id: google.colab.default-blocks
    types: [google_colab_runtime_template]
    paths: [euc_config, shielded_vm_config]
    default: {block: {euc_disabled: false, enable_secure_boot: false}}
    why: The API drops a block in which everything is off.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/colab/resource_colab_runtime_template.go
    examples:
      - {before: [], after: [{euc_disabled: false}], is: spurious}
      - {before: [], after: [{euc_disabled: true}], is: real}

  - id: google.analytics.json-text
    types: [google_dataplex_aspect_type, google_dataplex_entry, google_data_catalog_entry, google_discovery_engine_schema, google_healthcare_hl7_v2_store,
            google_vertex_ai_endpoint, google_dialogflow_cx_flow, google_dialogflow_cx_page, google_dialogflow_cx_tool]
    paths: [metadata_template, aspects.aspect.data, schema, json_schema, parser_config.schema, traffic_split, '**.messages.payload',
            function_spec.input_schema, function_spec.output_schema]
    document: json
    why: The value is JSON, which the service reformats.
    fix: Use jsonencode.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/dataplex/resource_dataplex_aspect_type.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/discoveryengine/resource_discovery_engine_schema.go
    examples:
      - {before: '{"name":"a","type":"record"}', after: '{"type": "record", "name": "a"}', is: spurious}
      - {before: '{"name":"a","type":"record"}', after: '{"type": "record", "name": "b"}', is: real}

  - id: google.discoveryengine.store-order
    types: [google_discovery_engine_search_engine, google_discovery_engine_chat_engine]
    paths: [data_store_ids]
    unordered: true
    why: The API ignores the order of an engine's data stores.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/28173
      - https://github.com/hashicorp/terraform-provider-google/issues/28689
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: google.chronicle.rule-newline
    types: [google_chronicle_rule]
    paths: [text]
    rewrite: [{from: '\n+$', to: ''}]
    why: The service ends every rule with a newline.
    fix: End the text with a newline.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: "rule a {}\n", after: "rule a {}", is: spurious}
      - {before: "rule a {}\n", after: "rule b {}", is: real}
