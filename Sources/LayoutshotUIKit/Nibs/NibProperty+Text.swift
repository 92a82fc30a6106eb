import Foundation

extension NibProperty {
    static let ofText: [NibProperty] = ofLabels + ofTextInput

    private static let ofLabels: [NibProperty] = [
        .init("text", \UILabel.text),
        .init("attributedText") {
            $0.attributedString
        } set: { (label: UILabel, text: NSAttributedString) in
            label.attributedText = text
        },
        .init("fontDescription", \UILabel.font),
        .init("textColor", \UILabel.textColor),
        .init("highlightedColor", \UILabel.highlightedTextColor),
        .init("highlighted", \UILabel.isHighlighted),
        .init("enabled", \UILabel.isEnabled),
        .init("shadowColor", \UILabel.shadowColor),
        .init("shadowOffset", \UILabel.shadowOffset),
        .init("textAlignment", \UILabel.textAlignment),
        .init("lineBreakMode", \UILabel.lineBreakMode) { $0.lineBreakMode },
        .init("numberOfLines", \UILabel.numberOfLines),
        .init("baselineAdjustment", \UILabel.baselineAdjustment),
        .init("preferredMaxLayoutWidth", \UILabel.preferredMaxLayoutWidth),
        .init("adjustsFontForContentSizeCategory", \UILabel.adjustsFontForContentSizeCategory),
        .init("adjustsLetterSpacingToFitWidth", \UILabel.allowsDefaultTighteningForTruncation),
        .init("adjustsFontSizeToFit", \UILabel.adjustsFontSizeToFitWidth),
        .init("minimumScaleFactor", \UILabel.minimumScaleFactor),
        .init("minimumFontSize") {
            $0.number
        } set: { (label: UILabel, size: CGFloat) in
            label.minimumScaleFactor = min(1, size / max(1, label.font.pointSize))
        },
    ]

    private static let ofTextInput: [NibProperty] = [
        .init("text", \UITextView.text),
        .init("attributedText") {
            $0.attributedString
        } set: { (view: UITextView, text: NSAttributedString) in
            view.attributedText = text
        },
        .init("fontDescription", \UITextView.font),
        .init("textColor", \UITextView.textColor),
        .init("textAlignment", \UITextView.textAlignment),
        .init("editable", \UITextView.isEditable),
        .init("selectable", \UITextView.isSelectable),
        .init("adjustsFontForContentSizeCategory", \UITextView.adjustsFontForContentSizeCategory),
        .init("text", \UITextField.text),
        .init("placeholder", \UITextField.placeholder),
        .init("fontDescription", \UITextField.font),
        .init("textColor", \UITextField.textColor),
        .init("textAlignment", \UITextField.textAlignment),
        .init("borderStyle", \UITextField.borderStyle),
        .init("clearButtonMode", \UITextField.clearButtonMode),
        .init("minimumFontSize", \UITextField.minimumFontSize),
        .init("adjustsFontSizeToFit", \UITextField.adjustsFontSizeToFitWidth),
        .init("adjustsFontForContentSizeCategory", \UITextField.adjustsFontForContentSizeCategory),
        .init("textInputTraits", \UITextField.isSecureTextEntry) { $0.attribute("secureTextEntry")?.flag ?? false },
    ]
}
