# The page's labels: English, then Chinese.
tagline: [Get your model onto the chip, 让模型在芯片上跑起来]
welcome:
  - Paste a failed command with its output, or drop in a log or a screenshot, and you get the cause and the steps. Drop in the ONNX model to have it checked, repaired, converted and measured.
  - 贴出失败的命令和完整输出，或拖入日志、截图，即可得到原因和处理步骤。拖入 ONNX 模型，还能检查、修复、转换并实测结果。
examples: [Try an example, 试试这些例子]
with_model: [with a model, 附带模型]
new: [New conversation, 新对话]
history: [Conversations, 历史对话]
no_history: [None yet., 暂无对话。]
delete: [Delete, 删除]
confirm_delete: ["Delete this conversation and its files?", 删除这个对话及其文件？]
language: [Language, 语言]
local: [Runs on this machine., 在本机运行。]
shared: [Others who use this server cannot open your conversations., 这台服务器的其他用户无法查看你的对话。]
expiry: ["Uploads are removed after {hours:g} idle hours.", "上传的文件闲置 {hours:g} 小时后删除。"]
sign_out: [Sign out, 退出登录]
confirm_sign_out:
  - This token is a team's, so your conversations belong to this sign-in alone. After signing out you cannot open them or their files again. Sign out?
  - 你使用的是团队令牌，对话只属于本次登录。退出后将无法再打开这些对话及其文件。确定退出？
signed_out: [Your sign-in has expired. What you typed is kept., 登录已过期，你输入的内容已保留。]
sign_in: [Sign in, 登录]
token: [Access token, 访问令牌]
token_hint: [Whoever runs this server can give you one., 请向这台服务器的管理员索取。]
wrong_token: [That token is not valid., 令牌无效。]
placeholder: [Paste a log or ask a question, 粘贴日志或输入问题]
follow_up: ["Add details, or follow up", 补充信息，或说说后来的情况]
attach: [Attach, 添加文件]
remove: [Remove, 移除]
upload_failed: [The upload failed., 上传失败。]
retry: [Try again, 重试]
attach_again: [It did not arrive. Attach it again., 未能上传，请重新添加。]
not_uploaded:
  - "Nothing was sent, because {name} did not upload. Try it again, or remove it."
  - "{name} 没有上传成功，消息未发送。请重试上传，或将它移除。"
sample_count: ["samples: {count}", "样本：{count} 个"]
too_large: [Over the limit of 2 GiB for an upload., 超过了 2 GiB 的上传上限。]
send: [Send, 发送]
target: [Target, 目标平台]
any_target: ["Target: auto", 目标平台：自动识别]
nothing_sent: [Paste a log or attach a file first., 请先粘贴日志或添加文件。]
waiting: [Waiting for its turn, 正在排队]
working: [Reading, 正在读取]
stop: [Stop, 停止]
stopping: [Stopping after this step, 当前步骤结束后停止]
under_way: [Working…, 处理中…]
offline:
  - The server cannot be reached. What you typed is kept, and the page comes back by itself.
  - 暂时连不上服务器。你输入的内容已保留，服务器恢复后页面会自动重连。
unanswered:
  - The server stopped before it had answered. Your message is back in the box; send it again.
  - 服务器在回答之前停止了。消息已放回输入框，请重新发送。
whole_message: ["All {count:,} lines", "全部 {count:,} 行"]
expired: [expired, 已过期]
diagnosis: [Diagnosis, 诊断]
answer: [Answer, 回答]
ask: [No diagnosis yet, 暂无结论]
decline: [Out of scope, 超出范围]
repair_result: [Repair, 修复]
copy: [Copy, 复制]
copied: [Copied, 已复制]
evidence: [Evidence, 证据]
log: [Log, 日志]
model: [Model, 模型]
probe: [Versions, 版本]
graph: [The graph around the node, 该节点附近的计算图]
more_nodes: ["{count} more nodes are not drawn.", "另有 {count} 个节点未画出。"]
open_source: [Open the source, 打开原文]
repair: ["Repair {model}", "修复 {model}"]
repair_hint:
  - "A repair makes a checked copy for {target}."
  - "修复会针对 {target} 改写一份副本，并与原模型核对输出。"
rewrites: [What was changed, 改动内容]
proofs: [Proof, 验证结果]
remaining: [What remains, 仍存在的问题]
passed: [Passed, 通过]
failed: [Failed, 未通过]
not done: [Not done, 未验证]
download: [Download, 下载]
keep_together: [Keep these files in one folder., 请把这些文件放在同一个目录中。]
download_expired: [The repaired files have expired. Attach the model and repair it again., 修复后的文件已过期。请重新添加模型并修复。]
conversion: [Conversion, 转换]
convert: ["Convert {model}…", "转换 {model}…"]
convert_again: ["Convert {model} again…", "重新转换 {model}…"]
convert_hint: ["Runs the vendor's converter, and measures the result.", 运行厂商的转换工具，并实测结果。]
again_hint: ["With another chip, precision or samples.", 可更换芯片、精度或样本。]
converter: [Converter, 转换工具]
choose: [Choose…, 请选择…]
chip: [Chip, 芯片]
precision: [Precision, 精度]
float: [Float, 浮点]
inputs: [Inputs, 输入]
freeze: ["Fixed value, if any", 固定取值（可选）]
samples: [Samples, 样本]
samples_hint:
  - Pictures, .npy or .npz files, or a zip of them. INT8 is calibrated on them; without any, a float model is compared on random input.
  - 图片、.npy、.npz 文件，或它们的 zip 包。INT8 用它们做校准；没有样本时，浮点模型用随机输入比对。
attach_samples: [Attach samples, 添加样本]
use_samples: ["Use those already sent ({count})", "使用已发送的样本（{count} 个）"]
needs_samples: [This precision needs samples. Attach some first., 这种精度需要样本，请先添加。]
mean: [Mean, 均值]
std: [Std, 标准差]
bgr: [The model takes BGR, 模型输入为 BGR]
pixels_hint:
  - The model gets (pixel − mean) ÷ std, for pixels from 0 to 255. A mean in pixels with no std is only subtracted.
  - 模型的输入为（像素值 − 均值）÷ 标准差，像素值范围 0 到 255。只填像素均值时，仅减去均值。
outputs: [Outputs, 输出]
split: ["Split the output that joins boxes and scores, so that INT8 keeps both", 拆分把检测框和置信度拼在一起的输出，避免 INT8 丢失置信度]
cut: ["Cut off the post-processing, and do it on the host", 去掉后处理，改在主机端完成]
keep_shapes: ["Keep the shapes of the inputs and outputs, even if that puts a layer on the CPU", 保留输入输出的原 shape，即使因此有层在 CPU 上运行]
cut_at: [End the model at these tensors, 在这些张量处截断模型]
cut_at_hint: ["Optional: names, with commas between", 可选：张量名，用逗号分隔]
not_installed:
  - "The converter is not installed. The button runs `graphmedic converters install {name}`, which downloads it from PyPI."
  - "尚未安装转换工具。点击下面的按钮会运行 `graphmedic converters install {name}`，从 PyPI 下载。"
operator_installs:
  - "This server lacks the converter. Whoever runs it can add it with `graphmedic converters install {name}`."
  - "这台服务器没有安装该转换工具。管理员可运行 `graphmedic converters install {name}` 安装。"
install_and_convert: [Install it and convert, 安装并转换]
start_converting: [Convert, 开始转换]
folder_hint: ["The vendor's file, the script that builds it, and the full report.", 内含厂商格式的模型、构建脚本和完整报告。]
unbuilt_hint: ["The graph, the script and the full report. It holds no file of the vendor's.", 内含计算图、脚本和完整报告，没有厂商格式的模型。]
accuracy: [Accuracy, 精度]
placement: [Where it runs, 各层的运行位置]
blame: ["What loses accuracy, and the cure", 精度损失的原因和解决办法]
usage: [On the device, 在设备上使用]
picture: [The error along the network, 误差沿网络的变化]
conversion_expired: [The converted files have expired. Attach the model and convert it again., 转换结果已过期。请重新添加模型并转换。]
solved: [This solved it, 问题已解决]
unhelpful: [This did not help, 没有帮助]
did_not_help: [That did not help., 试过了，没有用。]
draft: [Draft a forum post, 生成论坛求助帖]
draft_title: [A post for the vendor's forum, 可发到厂商论坛的求助帖]
draft_hint:
  - Names, addresses and secrets are masked. Read it before you post it; nothing is sent from here.
  - 用户名、地址和密钥已隐去。发帖前请通读一遍；这里不会替你发送任何内容。
still_busy: [That conversation is still busy. Delete it when its answer has come., 这个对话还在处理中，请等回答完成后再删除。]
brief: [Brief for another chat, 生成给其他 AI 的提问]
brief_title: [A brief to paste into any chat, 可粘贴到任意 AI 对话中的提问]
brief_hint:
  - Your post, the findings, versions and sources, with names, addresses and secrets masked. Read it before you paste it; nothing is sent from here.
  - 包含你的问题、查到的信息、版本和资料，用户名、地址和密钥已隐去。粘贴前请通读一遍；这里不会替你发送任何内容。
operator_connects: [Whoever runs this server can connect one., 这台服务器的管理员可以接入一个。]
connect_model: [Connect a language model, 接入语言模型]
language_model: [Language model, 语言模型]
local_with_model: ["Runs on this machine, and sends your questions to the language model.", 在本机运行，提问会发送给语言模型。]
model_welcome: ["None is connected. With one, it writes the answers and uses graphmedic's tools.", 尚未接入。接入后，由它调用 graphmedic 的工具并撰写回答。]
model_in_use: ["In use: {model}", "正在使用：{model}"]
provider: [Provider, 服务商]
address: [Address, 地址]
key: [Key, 密钥]
key_optional: [Only if the server asks for one, 服务器需要时才填写]
key_or_variable: ["Paste it, unless {variable} is set", "粘贴密钥；已设置 {variable} 时可不填"]
key_saved: [Saved. Leave this empty to keep it., 已保存，留空即沿用。]
model_name: [Model, 模型]
list_models: [List its models, 列出可用模型]
what_is_sent: [What is sent, 会发送哪些内容]
sample_request: [See the request for a sample question, 查看一个示例问题的完整请求]
test: [Test, 测试]
test_and_save: [Test and save, 测试并保存]
disconnect: [Disconnect, 断开]
close: [Close, 关闭]
asking_server: [Asking the server…, 正在连接服务器…]
request_failed: [That failed. Check that graphmedic is still running., 请求失败，请检查 graphmedic 是否仍在运行。]
