import Foundation

extension NibLoader {
    private static let classes: [String: UIView.Type] = [
        "view": UIView.self, "label": UILabel.self, "imageView": UIImageView.self, "button": UIButton.self,
        "stackView": UIStackView.self, "scrollView": UIScrollView.self, "collectionView": UICollectionView.self,
        "collectionViewCell": UICollectionViewCell.self, "collectionViewListCell": UICollectionViewListCell.self,
        "collectionReusableView": UICollectionReusableView.self, "visualEffectView": UIVisualEffectView.self,
        "textView": UITextView.self, "textField": UITextField.self, "switch": UISwitch.self, "slider": UISlider.self,
        "progressView": UIProgressView.self, "activityIndicatorView": UIActivityIndicatorView.self,
        "pageControl": UIPageControl.self, "segmentedControl": UISegmentedControl.self,
    ]

    /// What a nib means by leaving an attribute out, where that is not the default in code.
    private static let omitted: [String: [String: String]] = [
        "label": ["textAlignment": "left", "lineBreakMode": "wordWrap", "adjustsFontSizeToFit": "YES"],
        "activityIndicatorView": ["hidesWhenStopped": "NO"],
    ]

    /// The elements that are not settings, and are read in steps of their own.
    private static let structure: Set<String> = [
        "subviews", "constraints", "connections", "userDefinedRuntimeAttributes", "viewLayoutGuide", "segments",
        "gestureRecognizers", "nil",
    ]

    /// These depend on a property that Xcode writes after them, or that sorts after them.
    private static let appliedLast: Set<String> = ["minimumFontSize", "currentPage"]

    func makeView(_ element: NibElement) -> UIView? {
        guard let base = Self.classes[element.tag] else {
            skip(
                "<\(element.tag)> is not supported, so it is left out of the picture", in: element,
                hint: "nibs may hold collection cells, reusable views, plain views and the common controls")
            return element.child(key: "frame") == nil ? nil : makeEmptyView(element)
        }
        let custom: UIView.Type? = customClass(of: element, as: UIView.Type.self)
        guard let view = (custom ?? base).init(coder: NibCoder { self.fill($0, from: element) }) else {
            fail("\(custom ?? base) returned nil from init(coder:)", in: element, hint: "call super.init(coder:) there")
            return nil
        }
        // An initializer may have called `super.init(frame:)`, which leaves the view as the app made it.
        register(view, as: element)
        if custom == nil, element["customClass"] != nil { standIns.insert(ObjectIdentifier(view)) }
        made.append((view, element))
        return view
    }

    /// Applies the attributes, then the keyed children, and names each that no property takes.
    func setProperties(
        of object: AnyObject, from element: NibElement, using properties: [String: [NibProperty]] = NibProperty.all,
        addPart: (NibElement) -> Bool = { _ in false }
    ) {
        func set(_ name: String, to value: NibValue, at place: NibElement) {
            let outcome: NibProperty.Outcome? = properties[name]?.lazy.map { $0.apply(object, value) }
                .first { $0 != .otherClass }
            guard outcome != .set, !NibProperty.skipped.contains(name) else { return }
            let problem: String = outcome == nil ? "is not understood" : "has a value that cannot be used"
            skip("'\(name)' of <\(element.tag)> \(problem), and is left out", in: place)
        }
        let attributes: [(key: String, value: String)] = element.attributes
            .merging(Self.omitted[element.tag] ?? [:]) { given, _ in given }.sorted { $0.key < $1.key }
        func setAttributes(last: Bool) {
            for (name, text) in attributes where Self.appliedLast.contains(name) == last {
                var value = NibValue(text)
                value.document = document
                set(name, to: value, at: element)
            }
        }
        setAttributes(last: false)
        for child in element.children where !Self.structure.contains(child.tag) && !addPart(child) {
            set(child.key ?? child.tag, to: NibValue(child, in: document), at: child)
        }
        setAttributes(last: true)
    }

    private func fill(_ view: UIView, from element: NibElement) {
        register(view, as: element)
        for (index, segment) in element.list("segments").enumerated() {
            (view as? UISegmentedControl)?.insertSegment(withTitle: segment["title"], at: index, animated: false)
            if segment["image"] != nil { skip("a segment's image is left out", in: segment) }
        }
        setProperties(of: view, from: element) { addPart($0, to: view) }
        view.translatesAutoresizingMaskIntoConstraints = Self.keepsFrame(element)
        addContents(of: element, to: view)
    }

    private func addContents(of element: NibElement, to view: UIView) {
        for child in element.list("subviews") {
            guard let subview = makeView(child), !excluded.contains(child["id"] ?? "") else { continue }
            if let stack = view as? UIStackView { stack.addArrangedSubview(subview) } else { view.addSubview(subview) }
        }
        for guide in element.children where guide.tag == "viewLayoutGuide" {
            let areas: [String: LayoutArea] = [
                "safeArea": .safeArea, "layoutMargins": .margins, "contentLayoutGuide": .scrollContent,
                "frameLayoutGuide": .scrollFrame,
            ]
            if guide.key == "keyboard" {
                register(view.keyboardLayoutGuide, as: guide)
            } else if let area = areas[guide.key ?? ""] {
                register(view.autoLayout.guide(for: area), as: guide)
            }
        }
        for constraint in element.list("constraints") { addConstraint(constraint, to: view) }
    }

    /// False if `element` is a plain setting.
    private func addPart(_ element: NibElement, to view: UIView) -> Bool {
        if let button = view as? UIButton { return addPart(element, to: button) }
        switch (element.key ?? element.tag, view) {
        case ("contentView", let cell as UICollectionViewCell):
            cell.install(content: cell.content)
            fill(contentView: cell.content, of: cell, from: element)
        case ("contentView", let effectView as UIVisualEffectView):
            effectView.addSubview(effectView.contentView)
            fill(contentView: effectView.contentView, of: effectView, from: element)
        case ("blurEffect", let effectView as UIVisualEffectView):
            guard let style: UIBlurEffect.Style = NibValue(element["style"] ?? "").choice() else { return false }
            effectView.effect = UIBlurEffect(style: style)
        case ("vibrancyEffect", let effectView as UIVisualEffectView):
            let blur: UIBlurEffect.Style? = NibValue(element.children.first?["style"] ?? "regular").choice()
            guard let blur, let style: UIVibrancyEffectStyle = NibValue(element["style"] ?? "label").choice() else {
                return false
            }
            effectView.effect = UIVibrancyEffect(blurEffect: UIBlurEffect(style: blur), style: style)
        case ("collectionViewLayout", let collectionView as UICollectionView):
            let base: UICollectionViewLayout.Type = UICollectionViewFlowLayout.self
            let custom: UICollectionViewLayout.Type? = customClass(of: element, as: UICollectionViewLayout.Type.self)
            guard let layout = (custom ?? base).init(coder: NibCoder()) else { return false }
            setProperties(of: layout, from: element)
            register(layout, as: element)
            if custom == nil, element["customClass"] != nil { standIns.insert(ObjectIdentifier(layout)) }
            made.append((layout, element))
            collectionView.collectionViewLayout = layout
        default: return false
        }
        return true
    }

    /// A content view fills its owner, whatever frame and mask Xcode saved for it.
    private func fill(contentView: UIView, of owner: UIView, from element: NibElement) {
        register(contentView, as: element)
        if element["customClass"] != nil { skip("a content view's own class is left out", in: element) }
        // A cell's content view without an ID has no inspector: Xcode writes the same settings for all, clipping among
        // them, and apps' badges do reach out of it.
        if element["id"] != nil { setProperties(of: contentView, from: element) }
        contentView.frame = owner.bounds
        contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addContents(of: element, to: contentView)
        made.append((contentView, element))
    }

    /// Holds the place of a view that is not supported, so that the constraints around it still hold.
    private func makeEmptyView(_ element: NibElement) -> UIView {
        let view = UIView(frame: NibValue(element, in: document).child("frame")?.rect ?? .zero)
        view.translatesAutoresizingMaskIntoConstraints = Self.keepsFrame(element)
        register(view, as: element)
        standIns.insert(ObjectIdentifier(view))
        for constraint in element.list("constraints")
        where constraint["firstItem"] == nil && constraint["secondItem"] == nil {
            addConstraint(constraint, to: view)
        }
        return view
    }

    /// Xcode keeps the frame of a view that no constraint names.
    private static func keepsFrame(_ element: NibElement) -> Bool {
        element["translatesAutoresizingMaskIntoConstraints"] != "NO" || element["fixedFrame"] == "YES"
    }
}
