import Foundation

extension NibProperty {
    static let ofControls: [NibProperty] = ofImages + ofButtons + ofSmallControls

    private static let ofImages: [NibProperty] = [
        .init("image", \UIImageView.image),
        .init("highlightedImage", \UIImageView.highlightedImage),
        .init("highlighted", \UIImageView.isHighlighted),
        .init("catalog") {
            $0.text == "system" ? () : nil
        } set: { (_: UIImageView, _: Void) in
        },
        .init(
            "adjustsImageSizeForAccessibilityContentSizeCategory",
            \UIImageView.adjustsImageSizeForAccessibilityContentSizeCategory),
        .init("preferredSymbolConfiguration", \UIImageView.preferredSymbolConfiguration) { $0.symbolConfiguration },
    ]

    private static let ofButtons: [NibProperty] =
        [
            .init("enabled", \UIControl.isEnabled),
            .init("selected", \UIControl.isSelected),
            .init("highlighted", \UIControl.isHighlighted),
            .init("contentHorizontalAlignment", \UIControl.contentHorizontalAlignment),
            .init("contentVerticalAlignment", \UIControl.contentVerticalAlignment),
            .init("buttonType") {
                $0.text == "roundedRect" ? .system : $0.choice()
            } set: {
                (button: UIButton, type: UIButton.ButtonType) in
                button.take(type: type)
            },
            .init("contentEdgeInsets", \UIButton.contentEdgeInsets),
            .init("titleEdgeInsets", \UIButton.titleEdgeInsets),
            .init("imageEdgeInsets", \UIButton.imageEdgeInsets),
            .init("adjustsImageWhenDisabled", \UIButton.adjustsImageWhenDisabled),
            .init("fontDescription") {
                $0.font
            } set: { (button: UIButton, font: UIFont) in
                button.titleLabel?.font = font
            },
            .init("lineBreakMode") {
                $0.lineBreakMode
            } set: { (button: UIButton, mode: NSLineBreakMode) in
                button.titleLabel?.lineBreakMode = mode
            },
        ]

    /// The parts of a button's `<state>`.
    static let ofButtonState: [NibProperty] = [
        .init("title") {
            $0.string
        } set: { (part: ButtonState, title: String) in
            part.button.setTitle(title, for: part.state)
        },
        .init("attributedTitle") {
            $0.attributedString
        } set: { (part: ButtonState, title: NSAttributedString) in
            part.button.setAttributedTitle(title, for: part.state)
        },
        .init("titleColor") {
            $0.color
        } set: { (part: ButtonState, color: UIColor) in
            part.button.setTitleColor(color, for: part.state)
        },
        .init("image") {
            .some($0.image)
        } set: { (part: ButtonState, image: UIImage?) in
            part.button.setImage(image, for: part.state)
        },
        .init("backgroundImage") {
            .some($0.image)
        } set: { (part: ButtonState, image: UIImage?) in
            part.button.setBackgroundImage(image, for: part.state)
        },
        .init("preferredSymbolConfiguration") {
            $0.symbolConfiguration
        } set: {
            (part: ButtonState, configuration: UIImage.SymbolConfiguration) in
            part.button.setPreferredSymbolConfiguration(configuration, forImageIn: part.state)
        },
    ]

    private static let ofSmallControls: [NibProperty] = [
        .init("on", \UISwitch.isOn),
        .init("onTintColor", \UISwitch.onTintColor),
        .init("thumbTintColor", \UISwitch.thumbTintColor),
        .init("minValue", \UISlider.minimumValue),
        .init("maxValue", \UISlider.maximumValue),
        .init("value", \UISlider.value),
        .init("minimumTrackTintColor", \UISlider.minimumTrackTintColor),
        .init("maximumTrackTintColor", \UISlider.maximumTrackTintColor),
        .init("thumbTintColor", \UISlider.thumbTintColor),
        .init("progress", \UIProgressView.progress),
        .init("progressViewStyle", \UIProgressView.progressViewStyle),
        .init("progressTintColor", \UIProgressView.progressTintColor),
        .init("trackTintColor", \UIProgressView.trackTintColor),
        .init("style", \UIActivityIndicatorView.style),
        .init("color", \UIActivityIndicatorView.color),
        .init("hidesWhenStopped", \UIActivityIndicatorView.hidesWhenStopped),
        .init("animating") {
            $0.flag
        } set: { (view: UIActivityIndicatorView, isAnimating: Bool) in
            if isAnimating { view.startAnimating() }
        },
        .init("numberOfPages", \UIPageControl.numberOfPages),
        .init("currentPage", \UIPageControl.currentPage),
        .init("hidesForSinglePage", \UIPageControl.hidesForSinglePage),
        .init("pageIndicatorTintColor", \UIPageControl.pageIndicatorTintColor),
        .init("currentPageIndicatorTintColor", \UIPageControl.currentPageIndicatorTintColor),
        .init("selectedSegmentIndex", \UISegmentedControl.selectedSegmentIndex),
        .init("selectedSegmentTintColor", \UISegmentedControl.selectedSegmentTintColor),
    ]
}

extension NibValue {
    var symbolConfiguration: UIImage.SymbolConfiguration? {
        let weight: UIImage.SymbolWeight = attribute("weight")?.choice() ?? .unspecified
        let scale: UIImage.SymbolScale = attribute("scale")?.choice() ?? .unspecified
        if let size = attribute("pointSize")?.number { return .init(pointSize: size, weight: weight, scale: scale) }
        if let font = child("fontDescription")?.font { return .init(font: font, scale: scale) }
        return UIImage.SymbolConfiguration(scale: scale).applying(UIImage.SymbolConfiguration(weight: weight))
    }
}
