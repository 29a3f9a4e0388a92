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
