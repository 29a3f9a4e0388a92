resources:
  aws_bedrock_custom_model: {class: stateful}
  aws_bedrockagent_knowledge_base: {class: stateful}
  aws_bedrockagentcore_memory: {class: stateful}
  aws_kendra_index: {class: stateful}
  aws_qbusiness_application: {class: stateful}
  aws_rekognition_collection: {class: stateful}
  aws_bedrock_guardrail_version: {class: disposable}
  aws_bedrockagent_agent_action_group: {class: disposable}
  aws_bedrockagent_agent_collaborator: {class: disposable}
  aws_bedrockagent_agent_knowledge_base_association: {class: disposable}

rules:
  - id: aws.bedrock.set-order
    types: [aws_bedrock_custom_model]
    paths: [vpc_config.security_group_ids, vpc_config.subnet_ids]
    unordered: true
    why: These are sets, whose order means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/bedrock/custom_model.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.bedrock.read-only-followers
    types: [aws_bedrock_custom_model, aws_bedrock_provisioned_model_throughput]
    paths: [custom_model_arn, job_arn, job_status, training_metrics, validation_metrics, provisioned_model_arn]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/bedrock/custom_model.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/bedrock/provisioned_model_throughput.go
    examples:
      - {path: ., before: {custom_model_arn: a, custom_model_kms_key_id: ""}, after: {custom_model_arn: (unknown), custom_model_kms_key_id: null}, is: spurious}
      - {path: ., before: {custom_model_arn: a}, after: {custom_model_arn: (unknown)}, is: real}
