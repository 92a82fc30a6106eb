import Foundation

extension NibValue {
    private static let weights: [String: UIFont.Weight] = [
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ]
    private static let styles: [String: UIFont.TextStyle] = [
        "Title0": .largeTitle, "Title1": .title1, "Title2": .title2, "Title3": .title3, "Headline": .headline,
        "Body": .body, "Callout": .callout, "Subhead": .subheadline, "Footnote": .footnote, "Caption1": .caption1,
        "Caption2": .caption2,
    ]

    var weight: UIFont.Weight? { Self.weights[text] }

    var font: UIFont? {
        guard let element else { return nil }
        if let style = element["style"] {
            return Self.styles[String(style.trimmingPrefix("UICTFontTextStyle"))].map(UIFont.preferredFont)
        }
        let namedSizes: [String: CGFloat] = ["label": 17, "button": 18, "system": 14, "small": 12]
        let size: CGFloat =
            (attribute("pointSize") ?? attribute("size"))?.number ?? namedSizes[element["size"] ?? ""] ?? 13
        if let name = element["name"] { return UIFont(name: name, size: size) }
        switch element["type"] ?? element["metaFont"] {
        case "boldSystem", "systemBold": return .boldSystemFont(ofSize: size)
        case "italicSystem": return .italicSystemFont(ofSize: size)
        case "systemMedium": return .systemFont(ofSize: size, weight: .medium)
        case "systemSemibold": return .systemFont(ofSize: size, weight: .semibold)
        default: return .systemFont(ofSize: size, weight: attribute("weight")?.weight ?? .regular)
        }
    }

    var lineBreakMode: NSLineBreakMode? {
        let modes: [String: NSLineBreakMode] = [
            "wordWrap": .byWordWrapping, "wordWrapping": .byWordWrapping, "characterWrap": .byCharWrapping,
            "charWrapping": .byCharWrapping, "clip": .byClipping, "clipping": .byClipping,
            "headTruncation": .byTruncatingHead, "truncatingHead": .byTruncatingHead,
            "middleTruncation": .byTruncatingMiddle, "truncatingMiddle": .byTruncatingMiddle,
            "tailTruncation": .byTruncatingTail, "truncatingTail": .byTruncatingTail,
        ]
        return modes[text]
    }

    /// Nil if any fragment has an attribute that is not known.
    var attributedString: NSAttributedString? {
        guard let element, let document else { return nil }
        let whole = NSMutableAttributedString(string: "")
        for fragment in element.children {
            var attributes: [NSAttributedString.Key: Any] = [:]
            for setting in fragment.list("attributes") {
                guard let (key, value) = NibValue(setting, in: document).textAttribute, let value else { return nil }
                attributes[key] = value
            }
            let content: String? = fragment["content"] ?? NibValue(fragment, in: document).child("content")?.string
            whole.append(NSAttributedString(string: content ?? "", attributes: attributes))
        }
        return whole
    }

    private var textAttribute: (NSAttributedString.Key, Any?)? {
        switch element?.key {
        case "NSFont": (.font, font)
        case "NSOriginalFont": (.init("NSOriginalFont"), true)
        case "NSColor": (.foregroundColor, color)
        case "NSBackgroundColor": (.backgroundColor, color)
        case "NSKern": (.kern, number)
        case "NSUnderline": (.underlineStyle, integer)
        case "NSStrikethrough": (.strikethroughStyle, integer)
        case "NSParagraphStyle": (.paragraphStyle, paragraphStyle)
        default: nil
        }
    }

    private var paragraphStyle: NSParagraphStyle {
        let style = NSMutableParagraphStyle()
        style.alignment = attribute("alignment")?.choice() ?? .natural
        style.lineBreakMode = attribute("lineBreakMode")?.lineBreakMode ?? .byWordWrapping
        let lengths: [String: ReferenceWritableKeyPath<NSMutableParagraphStyle, CGFloat>] = [
            "lineSpacing": \.lineSpacing, "lineHeightMultiple": \.lineHeightMultiple,
            "minimumLineHeight": \.minimumLineHeight, "maximumLineHeight": \.maximumLineHeight,
            "paragraphSpacing": \.paragraphSpacing, "paragraphSpacingBefore": \.paragraphSpacingBefore,
            "firstLineHeadIndent": \.firstLineHeadIndent, "headIndent": \.headIndent, "tailIndent": \.tailIndent,
        ]
        for (name, property) in lengths { style[keyPath: property] = attribute(name)?.number ?? 0 }
        return style
    }
}
