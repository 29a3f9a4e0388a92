resources:
  ec_deployment: {class: stateful, secret: [elasticsearch_password, apm_secret_token]}
  ec_elasticsearch_project: {class: stateful}
  ec_observability_project: {class: stateful}
  ec_security_project: {class: stateful}
  ec_deployment_elasticsearch_keystore: {class: disposable, secret: [value]}
  ec_deployment_traffic_filter_association: {class: disposable}

rules:
  - id: ec.deployment.topology-order
    types: [ec_deployment]
    paths: [elasticsearch.topology]
    unordered:
      key: [id]
      positional: [autoscaling, instance_configuration_id, node_roles, node_type_data, node_type_ingest, node_type_master, node_type_ml]
    why: Elastic Cloud returns the tiers sorted by id, whatever their order in the configuration.
    fix: Write the topology blocks in the alphabetical order of their ids, or upgrade the provider to 0.6 or later and import the deployment again.
    source:
      - https://github.com/elastic/terraform-provider-ec/issues/336
      - https://github.com/elastic/terraform-provider-ec/blob/v0.7.0/CHANGELOG.md
    examples:
      - {before: [{id: hot_content, size: 4g}, {id: warm, size: 2g}], after: [{id: warm, size: 2g}, {id: hot_content, size: 4g}], is: spurious}
      - before: [{id: master, size: 1g, node_roles: [master]}, {id: warm, size: 2g, node_roles: [data_warm]}]
        after: [{id: warm, size: 2g, node_roles: [master]}, {id: master, size: 1g, node_roles: [data_warm]}]
        is: spurious
      - {before: [{id: hot_content, size: 4g}, {id: warm, size: 2g}], after: [{id: warm, size: 4g}, {id: hot_content, size: 2g}], is: real}
      - {before: [{id: cold, zone_count: 1}, {id: warm, zone_count: 3}], after: [{id: warm, zone_count: 1}, {id: cold, zone_count: 3}], is: real}

  - id: ec.deployment.size-spelling
    types: [ec_deployment]
    paths: ['*.topology.size', '*.topology.autoscaling.max_size', '*.topology.autoscaling.min_size', '*.size', 'elasticsearch.*.size']
    rewrite: [{from: '\.0+g$', to: g}, {from: '(\.\d*[1-9])0+g$', to: '\1g'}]
    why: Elastic Cloud returns a size without trailing zeros.
    fix: Write 2g for 2.0g.
    source: https://github.com/elastic/terraform-provider-ec/issues/336
    examples:
      - {path: elasticsearch.topology.size, before: 2g, after: 2.0g, is: spurious}
      - {path: kibana.topology.size, before: 0.5g, after: 0.50g, is: spurious}
      - {path: elasticsearch.topology.size, before: 2g, after: 20g, is: real}

  - id: ec.deployment.empty-tier
    types: [ec_deployment]
    paths: [elasticsearch.topology]
    when: {autoscale: ['false', null]}
    disabled: {size: {matches: '0(\.0+)?g'}}
    why: Without autoscaling, a tier of size 0g is not stored, and is the same as no tier.
    fix: Leave out the topology blocks of size 0g.
    source: https://github.com/elastic/terraform-provider-ec/issues/336
    examples:
      - {before: [{id: hot_content, size: 4g}], after: [{id: hot_content, size: 4g}, {id: warm, size: 0g}], is: spurious}
      - {before: [{id: hot_content, size: 4g}], after: [{id: hot_content, size: 4g}, {id: warm, size: 0.5g}], is: real}
      - {before: [{id: warm, size: 2g}], after: [{id: warm, size: 0g}], is: real}
      - path: elasticsearch
        before: [{autoscale: 'true', topology: []}]
        after: [{autoscale: 'true', topology: [{id: ml, size: 0g, autoscaling: [{max_size: 8g}]}]}]
        is: real

  - id: ec.deployment.tier-computed
    types: [ec_deployment]
    paths:
      - elasticsearch.topology.autoscaling
      - elasticsearch.topology.config
      - elasticsearch.topology.instance_configuration_id
      - elasticsearch.topology.node_roles
      - elasticsearch.topology.node_type_*
      - elasticsearch.topology.zone_count
    # On a tier that has nodes, an unknown may be the user's own, set through a dynamic block.
    when: {size: [null, {matches: '0(\.0+)?g'}]}
    computed: true
    why: The deployment template fills in the other settings of a new, empty tier.
    source: https://github.com/elastic/terraform-provider-ec/issues/336
    examples:
      - {path: elasticsearch.topology, before: [], after: [{id: warm, size: 0g, node_roles: (unknown)}], is: spurious}
      - {path: elasticsearch.topology, before: [], after: [{id: warm, size: (unknown), node_roles: (unknown)}], is: real}
      - {path: elasticsearch.topology, before: [{id: warm, size: 2g, zone_count: 3}], after: [{id: warm, size: 2.0g, zone_count: (unknown)}], is: real}
      - path: elasticsearch.topology
        before: [{id: hot_content, size: 4g, autoscaling: [{max_size: 8g}]}]
        after: [{id: hot_content, size: 4g, autoscaling: [{max_size: (unknown)}]}, {id: warm, size: 0g}]
        is: real

  - id: ec.deployment.tier-shifts
    types: [ec_deployment]
    paths: [elasticsearch.topology]
    hazard:
      id: apply-fails
      before: {id: {not: null}}
      after: {id: {not: null}}
      changed: [id]
      unchanged: [node_roles]
    why: A tier moves to another's index and inherits its node roles, which Elastic Cloud rejects.
    fix: |-
      Keep each existing tier where the state has it. Append a new tier at the end, apply, then sort the blocks by id.
    source: https://github.com/elastic/terraform-provider-ec/issues/336
    examples:
      - {before: [{id: warm, node_roles: [data_warm]}], after: [{id: master, node_roles: [data_warm]}, {id: warm, node_roles: []}], is: hazard}
      - {before: [{id: warm, node_roles: [data_warm]}], after: [{id: warm, node_roles: [data_warm]}, {id: master, node_roles: []}], is: safe}

  - id: ec.deployment.tier-emptied
    types: [ec_deployment]
    paths: [elasticsearch.topology, elasticsearch.hot, elasticsearch.warm, elasticsearch.cold, elasticsearch.frozen]
    hazard:
      id: data-loss
      pair_by: id
      before: {id: [hot_content, warm, cold, frozen, null], size: {matches: '[\d.]*[1-9][\d.]*g'}}
      after: {size: {matches: '0(\.0+)?g'}}
    why: A size of 0g deletes the tier's nodes, with any shards that are still on them.
    fix: Move the tier's indices to another tier first, and take a snapshot.
    source: https://github.com/elastic/terraform-provider-ec/issues/336
    examples:
      - {before: [{id: warm, size: 2g}], after: [{id: warm, size: 0g}], is: hazard}
      - {before: [{id: hot_content, size: 2g}], after: [{id: cold, size: 0g}, {id: hot_content, size: 2g}], is: safe}
      - {before: [{id: ml, size: 2g}], after: [{id: ml, size: 0g}], is: safe}
