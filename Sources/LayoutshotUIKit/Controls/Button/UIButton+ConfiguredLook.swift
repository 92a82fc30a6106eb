import Foundation

// The text, colours and corners of a button that has a configuration.
extension UIButton {
    func fillParts(from configuration: Configuration) {
        let color: UIColor = foreground(of: configuration)
        let textStyle: UIFont.TextStyle = configuration.isSmall ? .subheadline : .body
        // As on a phone, what is set in the classic way stands over the configuration's own content.
        let title: AttributedString? =
            currentAttributedTitle.map(AttributedString.init) ?? currentTitle.map { AttributedString($0) }
            ?? configuration.attributedTitle
        fill(
            parts.title, with: title, in: textStyle, color: values.titleColors[state] ?? color,
            transformer: configuration.titleTextAttributesTransformer, breaking: configuration.titleLineBreakMode)
        parts.title.textAlignment = textAlignment(for: configuration)
        var shown: [UIView] = [parts.background, parts.image, parts.title]
        if let subtitle = configuration.attributedSubtitle {
            fill(
                parts.subtitle, with: subtitle, in: configuration.isSmall ? .caption1 : .footnote, color: color,
                transformer: configuration.subtitleTextAttributesTransformer,
                breaking: configuration.subtitleLineBreakMode)
            parts.subtitle.textAlignment = parts.title.textAlignment
            shown.append(parts.subtitle)
        }
        parts.image.image = configuration.showsActivityIndicator ? nil : currentImage ?? configuration.image
        parts.image.tintColor = configuration.imageColorTransformer?(color) ?? color
        parts.image.preferredSymbolConfiguration = UIImage.SymbolConfiguration(textStyle: textStyle, scale: .large)
            .applying(currentPreferredSymbolConfiguration ?? configuration.preferredSymbolConfigurationForImage)
        if configuration.showsActivityIndicator {
            parts.spinner.color = configuration.activityIndicatorColorTransformer?(color) ?? color
            parts.spinner.startAnimating()
            shown.append(parts.spinner)
        }
        if configuration.indicator == .popup || configuration.indicator == .automatic && menuTitle != nil {
            host.warnOfNoEffect(
                "the pop-up indicator of \(debugName)", hint: "the button is drawn without its chevrons")
        }
        for view in shown { view.alpha = isHighlighted ? 0.75 : 1 }
        parts.show(shown)
    }

    /// The configuration's background, with the style's colour and corners where the app chose none.
    func background(of configuration: Configuration) -> UIBackgroundConfiguration {
        var background: UIBackgroundConfiguration = configuration.background
        if background.backgroundColor === Configuration.styleColor {
            background.backgroundColor = styleColor(of: configuration)
        }
        if configuration.style == .glass, background.shadowProperties.opacity == 0 {
            background.shadowProperties.opacity = 0.12
            background.shadowProperties.radius = 8
            background.shadowProperties.offset = CGSize(width: 0, height: 2)
        }
        let height: CGFloat = min(bounds.width, bounds.height)
        switch configuration.cornerStyle {
        case .fixed: break
        case .dynamic where background.cornerRadius != Configuration.styleRadius:
            background.cornerRadius = UIFontMetrics.default.scaledValue(
                for: background.cornerRadius, compatibleWith: traitCollection)
        case .dynamic: background.cornerRadius = height * (isModern || configuration.isSmall ? 0.5 : 0.175)
        case .small: background.cornerRadius = height * 0.125
        case .medium: background.cornerRadius = height * 0.175
        case .large: background.cornerRadius = height * 0.25
        case .capsule: background.cornerRadius = height / 2
        }
        return background
    }

    private func fill(
        _ label: UILabel, with text: AttributedString?, in style: UIFont.TextStyle, color: UIColor,
        transformer: UIConfigurationTextAttributesTransformer?, breaking mode: NSLineBreakMode
    ) {
        let font: UIFont = .preferredFont(forTextStyle: style, compatibleWith: traitCollection)
        var styled: AttributedString = text ?? AttributedString()
        styled.mergeAttributes(AttributeContainer([.font: font, .foregroundColor: color]), mergePolicy: .keepCurrent)
        if let transformer {
            for run in styled.runs { styled[run.range].setAttributes(transformer(run.attributes)) }
        }
        label.font = font
        label.textColor = color
        label.attributedText = text == nil ? nil : NSAttributedString(styled)
        label.lineBreakMode = mode
        label.numberOfLines = mode == .byWordWrapping || mode == .byCharWrapping ? 0 : 1
    }

    private func textAlignment(for configuration: Configuration) -> NSTextAlignment {
        let isStacked: Bool = !configuration.imagePlacement.isDisjoint(with: [.top, .bottom])
        switch configuration.titleAlignment {
        case .center: return .center
        case .automatic where isStacked: return .center
        case .trailing: return isRightToLeft ? .left : .right
        case .automatic, .leading: return isRightToLeft ? .right : .left
        }
    }

    /// Selection makes a plain or grey button tinted, and a tinted one filled.
    private func style(of configuration: Configuration) -> Configuration.Style {
        guard isSelected, configuration.automaticallyUpdateForSelection else { return configuration.style }
        return configuration.style == .plain || configuration.style == .gray ? .tinted : .filled
    }

    private func foreground(of configuration: Configuration) -> UIColor {
        guard isEnabled else { return .tertiaryLabel }
        let style: Configuration.Style = style(of: configuration)
        return configuration.baseForegroundColor ?? (style == .filled ? .white : style == .glass ? .label : .tintColor)
    }

    private func styleColor(of configuration: Configuration) -> UIColor {
        let style: Configuration.Style = style(of: configuration)
        let base: UIColor? = configuration.baseBackgroundColor
        if style == .plain { return .clear }
        guard isEnabled else { return .tertiarySystemFill }
        switch style {
        case .gray: return base ?? .secondarySystemFill
        case .tinted: return (base ?? .tintColor).withAlphaComponent(traitCollection.traits.isDark ? 0.25 : 0.15)
        case .glass: return base ?? UIColor.tertiarySystemBackground.withAlphaComponent(0.85)
        case .plain, .filled: return base ?? .tintColor
        }
    }
}
