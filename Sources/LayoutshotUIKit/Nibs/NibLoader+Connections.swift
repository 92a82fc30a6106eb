import Foundation

extension NibLoader {
    /// The properties of UIKit's own that runtime attributes commonly set.
    private static let keyPaths: [String: [NibProperty]] = Dictionary(
        grouping: [
            .init("layer.cornerRadius", \UIView.layer.cornerRadius),
            .init("layer.borderWidth", \UIView.layer.borderWidth),
            .init("layer.masksToBounds", \UIView.layer.masksToBounds),
            .init("layer.shadowOpacity", \UIView.layer.shadowOpacity),
            .init("layer.shadowRadius", \UIView.layer.shadowRadius),
            .init("layer.shadowOffset", \UIView.layer.shadowOffset),
            .init("layer.zPosition", \UIView.layer.zPosition),
            .init("clipsToBounds", \UIView.clipsToBounds),
            .init("accessibilityIdentifier", \UIView.accessibilityIdentifier),
        ], by: \.name
    ).merging(NibProperty.all) { own, _ in own }

    func connect(_ object: AnyObject?, as element: NibElement) {
        var collections: [String: (members: [AnyObject], first: NibElement)] = [:]
        for connection in element.list("connections") {
            let destination: AnyObject? = objects[connection["destination"] ?? ""]
            let name: String = connection["property"] ?? ""
            switch connection.tag {
            case "outlet": setOutlet(name, of: object, to: destination, at: connection)
            case "outletCollection":
                if let destination { collections[name, default: ([], connection)].members.append(destination) }
            case "action": addAction(connection, to: object)
            // A segue runs only on a touch, and leads away from the picture.
            case "segue": break
            default: skip("<\(connection.tag)> is not supported", in: connection, hint: "it does nothing here")
            }
        }
        for (name, collection) in collections.sorted(by: { $0.key < $1.key }) {
            if name == "gestureRecognizers", let view = object as? UIView {
                for case let recognizer as UIGestureRecognizer in collection.members {
                    view.addGestureRecognizer(recognizer)
                }
            } else {
                setOutlet(name, of: object, to: collection.members, at: collection.first)
            }
        }
    }

    func setRuntimeAttributes(of object: AnyObject, from element: NibElement) {
        for attribute in element.list("userDefinedRuntimeAttributes") {
            let path: String = attribute["keyPath"] ?? ""
            let value = NibValue(attribute.child(key: "value") ?? attribute, in: document)
            if Self.forms(of: value, type: attribute["type"]).contains(where: {
                Outlets.set(path, of: object, to: $0) == .set
            }) {
                continue
            }
            guard Self.keyPaths[path]?.contains(where: { $0.apply(object, value) == .set }) != true,
                !standIns.contains(ObjectIdentifier(object))
            else { continue }
            skip(
                "the runtime attribute '\(path)' of \(type(of: object)) cannot be set, and is left out", in: attribute,
                hint: "declare it @IBInspectable in the body of its class, or set it in awakeFromNib")
        }
    }

    private func setOutlet(_ name: String, of owner: AnyObject?, to value: Any?, at element: NibElement) {
        guard let owner else {
            return fail(
                "the outlet '\(name)' is the file's owner's, and there is none", in: element, hint: "pass an owner")
        }
        let outcome: Outlets.Outcome = Outlets.set(name, of: owner, to: value)
        guard outcome != .set, !setOwnOutlet(name, of: owner, to: value), !standIns.contains(ObjectIdentifier(owner))
        else {
            return
        }
        if outcome == .noSuchProperty {
            return fail(
                "\(type(of: owner)) has no outlet '\(name)'", in: element,
                hint: "declare it with @IBOutlet, or remove the connection; UIKit raises an exception here too")
        }
        fail(
            "the outlet '\(name)' of \(type(of: owner)) cannot hold a \(value.map { type(of: $0) } ?? Never.self)",
            in: element,
            hint: "link the file that declares the view's class; 'layoutshot link' names it")
    }

    /// The outlets that UIKit's own classes have.
    private func setOwnOutlet(_ name: String, of owner: AnyObject, to value: Any?) -> Bool {
        switch (name, owner) {
        case ("view", let controller as UIViewController): controller.view = value as? UIView
        case ("dataSource", let view as UICollectionView): view.dataSource = value as? any UICollectionViewDataSource
        case ("delegate", let view as UIScrollView): view.delegate = value as? any UIScrollViewDelegate
        case ("backgroundView", let cell as UICollectionViewCell): cell.backgroundView = value as? UIView
        case ("selectedBackgroundView", let cell as UICollectionViewCell):
            cell.selectedBackgroundView = value as? UIView
        // What these are told cannot show in a picture.
        case ("delegate", _), ("dataSource", _), ("prefetchDataSource", _): break
        default: return false
        }
        return true
    }

    /// The Swift values that a runtime attribute could be meant as.
    private static func forms(of value: NibValue, type: String?) -> [Any] {
        let forms: [Any?] =
            switch type {
            case "boolean": [value.flag]
            case "number": [value.number, value.number.map { Double($0) }, value.float, value.integer]
            case "string": [value.string]
            case "color": [value.color]
            case "image": [value.attribute("value")?.image]
            case "point": [value.point]
            case "size": [value.size]
            case "rect": [value.rect]
            default: []
            }
        return forms.compactMap { $0 }
    }
}
