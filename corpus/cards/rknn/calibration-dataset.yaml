title:
  en: The calibration dataset cannot be used
  zh: 量化数据集无法使用
cause: quantization
match:
- dataset file[^\n]{0,80}(?:not found|need be provided)|Not support file_ext|The (?:image|ndarray) of \S+ is invalid|Calibration data is not valid
- 'The (?:channel|height_width) of r_shape|E build: The input(?:\(ndarray\))? shape [^\n]*is wrong'
- '^E build: The input file ''[^\n]*not found'
- Unsupport file \S
culprit: dataset
examples:
- If set do_quantization = True or auto_hybrid = True, dataset file need be provided. But it`s value is None!
- 'ValueError: Unsupport file -0.886949!'
symptoms:
- The build fails while reading dataset.txt.
- 量化时读取 dataset.txt 报错。
explanation:
  en: Quantization reads a text file that lists images or `.npy` arrays, and the list or one of its entries does not fit the model.
  zh: 量化要读取一个列出图片或 `.npy` 的文本文件，现在这个列表或其中某一项与模型不符。
steps:
- en: 'Pass a text file, not a folder or the data itself: `rknn.build(do_quantization=True, dataset=''dataset.txt'')`. Make it with `ls $PWD/images/*.jpg > dataset.txt`: one sample a line, and no blank lines. For several inputs, put their files on one line, in input order, separated by spaces.'
  zh: '`dataset` 要传文本文件，不是目录或数据本身：`rknn.build(do_quantization=True, dataset=''dataset.txt'')`。可以用 `ls $PWD/images/*.jpg > dataset.txt` 生成：每行一个样本，不要有空行。多输入时，把各输入的文件按顺序写在同一行，用空格分隔。'
- en: For inputs that are not images, save real preprocessed samples with `np.save`, one `.npy` per input in the model's input shape and dtype, and list those.
  zh: 非图像输入请用 `np.save` 把预处理后的真实样本存成 `.npy`，每个输入一个文件，shape 和类型与模型输入一致，再写进列表。
- en: To convert without calibration, use `rknn.build(do_quantization=False)`.
  zh: 不想量化的话，用 `rknn.build(do_quantization=False)`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/172
- https://github.com/rockchip-linux/rknn-toolkit2/issues/254
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn_model_zoo/issues/311
