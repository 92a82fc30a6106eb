import LayoutshotUIKit

extension ViewTree {
    func makeButton(_ description: ViewDescription) throws -> UIButton {
        if let configuration = description.configuration { return try makeButton(configuration) }
        let button = UIButton(type: description.buttonType == "system" ? .system : .custom)
        button.setTitle(description.title, for: .normal)
        button.setImage(description.image.flatMap(makeImage), for: .normal)
        if let font = description.font { button.titleLabel?.font = try makeFont(font) }
        if let insets = description.contentEdgeInsets { button.contentEdgeInsets = UIEdgeInsets(insets) }
        return button
    }

    /// A list cell takes its look from its list, so it is made by one that gives it the width to be measured at.
    func makeListCell(_ description: ViewDescription) throws -> UIView {
        let appearance: UICollectionLayoutListConfiguration.Appearance = try lookUp(
            description.listAppearance ?? "plain",
            in: ["plain": .plain, "grouped": .grouped, "insetGrouped": .insetGrouped, "sidebar": .sidebar])
        var content: UIListContentConfiguration = try lookUp(
            description.contentConfiguration?.style ?? "cell",
            in: ["cell": .cell(), "subtitleCell": .subtitleCell(), "valueCell": .valueCell()])
        content.text = description.contentConfiguration?.text
        content.secondaryText = description.contentConfiguration?.secondaryText
        let known: [String: UICellAccessory] = [
            "disclosureIndicator": .disclosureIndicator(), "checkmark": .checkmark(), "delete": .delete(),
            "insert": .insert(), "reorder": .reorder(), "multiselect": .multiselect(),
        ]
        let accessories: [UICellAccessory] = try (description.accessories ?? []).map { try lookUp($0, in: known) }
        let width: CGFloat = (targetSize?.width ?? 375) + (appearance == .insetGrouped ? 32 : 0)
        let list = UICollectionView(
            frame: CGRect(x: 0, y: 0, width: width, height: 600),
            collectionViewLayout: UICollectionViewCompositionalLayout.list(using: .init(appearance: appearance)))
        let registration: UICollectionView.CellRegistration<UICollectionViewListCell, Int> = .init { cell, _, _ in
            cell.contentConfiguration = content
            cell.accessories = accessories
        }
        let source: UICollectionViewDiffableDataSource<Int, Int> = .init(collectionView: list) {
            $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
        }
        var snapshot: NSDiffableDataSourceSnapshot<Int, Int> = .init()
        snapshot.appendSections([0])
        snapshot.appendItems([0])
        source.apply(snapshot, animatingDifferences: false)
        list.isEditing = description.isEditing ?? false
        list.layoutIfNeeded()
        kept += [list, source]
        guard let cell = list.cellForItem(at: [0, 0]) else { throw CaseError("the list shows no cell") }
        return cell
    }

    /// A view inside the root that the case did not make. UIKit has no accessor for most, so they are searched for.
    func part(_ name: String, of description: ViewDescription) -> UIView? {
        func search(_ view: UIView, _ matches: (UIView) -> Bool) -> UIView? {
            if matches(view) { return view }
            for subview in view.subviews {
                if let found = search(subview, matches) { return found }
            }
            return nil
        }
        switch name {
        case "titleLabel": return (root as? UIButton)?.titleLabel
        case "imageView": return (root as? UIButton)?.imageView
        case "contentView": return (root as? UICollectionViewCell)?.contentView
        case "text": return search(root) { ($0 as? UILabel)?.text == description.contentConfiguration?.text }
        case "secondaryText":
            return search(root) { ($0 as? UILabel)?.text == description.contentConfiguration?.secondaryText }
        default: return search(root) { $0.accessibilityIdentifier == name }
        }
    }

    private func makeButton(_ recorded: ViewDescription.ButtonConfiguration) throws -> UIButton {
        var configuration: UIButton.Configuration = try lookUp(
            recorded.style ?? "plain",
            in: ["plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled()])
        configuration.buttonSize = try lookUp(
            recorded.buttonSize ?? "medium", in: ["mini": .mini, "small": .small, "medium": .medium, "large": .large])
        configuration.title = recorded.title
        configuration.subtitle = recorded.subtitle
        configuration.image = recorded.image.flatMap(makeImage)
        configuration.imagePadding = recorded.imagePadding ?? 0
        configuration.imagePlacement = try lookUp(
            recorded.imagePlacement ?? "leading",
            in: ["leading": .leading, "trailing": .trailing, "top": .top, "bottom": .bottom])
        if let insets = recorded.contentInsets {
            configuration.contentInsets = .init(
                top: insets[0], leading: insets[1], bottom: insets[2], trailing: insets[3])
        }
        if let width = recorded.titleWidth { configuration.title = try title(ofWidth: width, in: configuration) }
        return UIButton(configuration: configuration)
    }

    /// Stands for a title that was not recorded: some letters that a bare label sets at exactly that width.
    private func title(ofWidth width: CGFloat, in configuration: UIButton.Configuration) throws -> String {
        var titled: UIButton.Configuration = configuration
        titled.title = "a"
        let button = UIButton(configuration: titled)
        button.layoutIfNeeded()
        let label = UILabel()
        label.font = button.titleLabel?.font
        for letter in "abcdefghjkmorstuvwxyz" {
            for count in 0..<400 {
                label.text =
                    "\(letter)" + String(repeating: "n", count: count / 20) + String(repeating: "i", count: count % 20)
                if abs(label.intrinsicContentSize.width - width) < 0.005 { return label.text ?? "" }
            }
        }
        throw CaseError("no title is \(width) wide")
    }
}
