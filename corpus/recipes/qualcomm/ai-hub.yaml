title:
  en: Compile and time a model with Qualcomm AI Hub
  zh: 用 Qualcomm AI Hub 编译模型并测速
kind: how_to
asked:
  - how to compile my own model on Qualcomm AI Hub
  - submit_compile_job example for qai_hub
  - profile an ONNX on AI Hub without a device
  - how to export a model from qai_hub_models
  - download the compiled model from AI Hub
  - does AI Hub work offline
  - which target runtime to choose on AI Hub
  - ai hub 怎么编译自己的模型
  - qai_hub 怎么用
  - 没有真机怎么用 ai hub 测速
  - qai_hub_models 怎么导出模型
  - ai hub 编译好的模型怎么下载
  - ai hub 能离线使用吗
  - ai hub 的 target_runtime 怎么选
only_if: hub
answer:
  en: >-
    AI Hub uploads your model, compiles it in Qualcomm's cloud and times it on a real device, so it
    needs an account and cannot work offline. Choose the runtime that your app uses: `tflite`,
    `onnx` or `qnn_dlc`.
  zh: AI Hub 会上传你的模型，在高通云端编译并在真机上测速，所以需要账号，不能离线使用。按应用所用的运行时选择 `tflite`、`onnx` 或 `qnn_dlc`。
steps:
  - en: >-
      Run `pip install qai-hub` and `qai-hub configure --api_token TOKEN`, and take the device's
      name from `qai-hub list-devices`.
    zh: 先执行 `pip install qai-hub` 和 `qai-hub configure --api_token TOKEN`，设备名用 `qai-hub list-devices` 查询。
    syntax: python
    code: |
      import qai_hub as hub

      device = hub.Device("Samsung Galaxy S24 (Family)")
      job = hub.submit_compile_job("{{model|model.onnx}}", device, input_specs={"{{input|images}}": ({{shape|1,3,640,640}})}, options="--target_runtime qnn_dlc")
      compiled = job.get_target_model()
      compiled.download("{{stem|model}}.dlc")
      print(hub.submit_profile_job(compiled, device).url)
  - en: >-
      For a model of Qualcomm's zoo, install its extra, as in `pip install
      "qai_hub_models[yolov7]"`, and run `python -m qai_hub_models.models.yolov7.export` with
      `--device` and `--target-runtime`.
    zh: 高通模型库里的模型，先安装对应的 extra，如 `pip install "qai_hub_models[yolov7]"`，再带 `--device` 和 `--target-runtime` 运行 `python -m qai_hub_models.models.yolov7.export`。
    source: https://github.com/qualcomm/ai-hub-models/blob/b61a009028de/README.md
sources:
  - https://workbench.aihub.qualcomm.com/docs/hub/generated/qai_hub.submit_compile_job.html
  - https://github.com/qualcomm/ai-hub-models/blob/b61a009028de5420032377d9e6bd7280aae24c74/README.md
